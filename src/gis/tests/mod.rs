//! GDAL is the oracle: it rewrites rasters for us to read, and opens those that we write.

mod gdal;
mod layouts;
mod refusals;
mod written;
