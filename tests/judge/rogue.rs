//! Programs that misbehave rather than miscalculate.

use std::io::Write;
use std::process::Command;

/// `notebook` is a file to which every long-lived process adds its number.
pub fn main(kind: &str, notebook: &str) {
    if kind != "never-reads" {
        _ = std::io::copy(&mut std::io::stdin(), &mut std::io::sink());
    }
    match kind {
        "hangs" => hang(notebook),
        "forks" => {
            leave_children(notebook);
            hang(notebook);
        }
        "leaves-children" => {
            leave_children(notebook);
            println!("0");
        }
        "never-reads" => println!("KAKTUS"),
        "floods-output" => while std::io::stdout().write_all(&[b'7'; 1 << 16]).is_ok() {},
        "floods-errors" => while std::io::stderr().write_all(&[b'7'; 1 << 16]).is_ok() {},
        "invalid-utf8" => std::io::stdout().write_all(b"\xff\xff\x1b[2J\n").unwrap(),
        "hogs-memory" => {
            let _held = std::hint::black_box(vec![1_u8; 200 << 20]);
            hang(notebook);
        }
        #[cfg(target_os = "linux")]
        "computes" => while processor_time() < std::time::Duration::from_millis(250) {},
        #[cfg(target_os = "linux")]
        "recurses" => {
            if is_first_run() {
                recurse(64);
                start_threads_of_default_size(32);
            }
            println!("-7");
        }
        #[cfg(target_os = "linux")]
        "forks-share-memory" => {
            if is_first_run() {
                let _held = std::hint::black_box(vec![1_u8; 40 << 20]);
                in_forks(4, || std::thread::sleep(std::time::Duration::from_secs(1)));
            }
            println!("-7");
        }
        #[cfg(target_os = "linux")]
        "forks-own-memory" => in_forks(4, || {
            let _held = std::hint::black_box(vec![1_u8; 40 << 20]);
            hang(notebook)
        }),
        _ => panic!("no such rogue: {kind}"),
    }
}

/// Only the first run decides the verdict, and the diagnosis makes dozens more.
#[cfg(target_os = "linux")]
fn is_first_run() -> bool {
    std::fs::create_dir("has-run").is_ok()
}

#[cfg(target_os = "linux")]
fn processor_time() -> std::time::Duration {
    let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: the call writes only to `time`.
    unsafe { libc::clock_gettime(libc::CLOCK_PROCESS_CPUTIME_ID, &mut time) };
    std::time::Duration::new(time.tv_sec as u64, time.tv_nsec as u32)
}

#[cfg(target_os = "linux")]
fn recurse(megabytes: usize) {
    let mut local = [1_u8; 1 << 20];
    std::hint::black_box(&mut local);
    if megabytes > 1 {
        recurse(megabytes - 1);
    }
    std::hint::black_box(&mut local);
}

/// As Python and C++ do. Rust's own threads state their size.
#[cfg(target_os = "linux")]
fn start_threads_of_default_size(count: usize) {
    extern "C" fn idle(nothing: *mut libc::c_void) -> *mut libc::c_void {
        nothing
    }
    for _ in 0..count {
        // SAFETY: null asks for the default attributes, and the thread touches no memory.
        let error = unsafe {
            libc::pthread_create(
                &mut std::mem::zeroed(),
                std::ptr::null(),
                idle,
                std::ptr::null_mut(),
            )
        };
        assert_eq!(error, 0);
    }
}

#[cfg(target_os = "linux")]
fn in_forks(count: usize, work: impl Fn()) {
    for _ in 0..count {
        // SAFETY: this program has one thread.
        if unsafe { libc::fork() } == 0 {
            work();
            std::process::exit(0);
        }
    }
    // SAFETY: `wait` writes nothing when given a null pointer.
    while unsafe { libc::wait(std::ptr::null_mut()) } > 0 {}
}

fn hang(notebook: &str) -> ! {
    let mut file = std::fs::OpenOptions::new().create(true).append(true).open(notebook).unwrap();
    file.write_all(format!("{}\n", std::process::id()).as_bytes()).unwrap();
    // Bounded, so that a failing test leaves nothing behind for long.
    std::thread::sleep(std::time::Duration::from_secs(300));
    std::process::exit(1)
}

/// One child stays in the process group, and on Linux another leaves it. Both hold the pipes.
fn leave_children(notebook: &str) {
    for leaves_group in [false, cfg!(target_os = "linux")] {
        let mut child = Command::new(std::env::current_exe().unwrap());
        child.args(["rogue", "hangs", notebook]);
        if leaves_group {
            #[cfg(unix)]
            std::os::unix::process::CommandExt::process_group(&mut child, 0);
        }
        #[expect(clippy::zombie_processes, reason = "ending it is the judge's job")]
        let _abandoned = child.spawn().unwrap();
    }
    while std::fs::read_to_string(notebook).map_or(0, |text| text.lines().count()) < 2 {
        std::thread::yield_now();
    }
}
