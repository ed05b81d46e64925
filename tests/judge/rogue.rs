//! Programs that misbehave rather than miscalculate.

use std::io::Write;
use std::process::Command;

/// `notebook` is a file to which every long-lived process adds its number.
pub fn main(kind: &str, notebook: &str) {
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
        "invalid-utf8" => std::io::stdout().write_all(b"\xff\xfe\x1b[2J\n").unwrap(),
        "hogs-memory" => {
            let _held = std::hint::black_box(vec![1_u8; 200 << 20]);
            hang(notebook);
        }
        _ => panic!("no such rogue: {kind}"),
    }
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
