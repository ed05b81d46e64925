//! Reads UTF-16, which Notepad and PowerShell's `>` write, as UTF-8. All other bytes pass as they are.

pub(crate) use imp::{AsUtf8, as_utf8};

#[cfg(not(all(target_arch = "wasm32", feature = "unstable")))]
mod imp {
    use std::io::Read;

    use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

    pub(crate) type AsUtf8<R> = DecodeReaderBytes<R, Vec<u8>>;

    pub(crate) fn as_utf8<R: Read>(source: R) -> AsUtf8<R> {
        DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source)
    }
}

/// The browser decodes the page's files, and the decoder's tables would add half to its download.
#[cfg(all(target_arch = "wasm32", feature = "unstable"))]
mod imp {
    pub(crate) type AsUtf8<R> = R;

    pub(crate) fn as_utf8<R>(source: R) -> R {
        source
    }
}
