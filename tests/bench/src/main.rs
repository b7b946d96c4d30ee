//! The native half of `./run bench`: prints the milliseconds that the workload on stdin takes.

use std::hint::black_box;
use std::io;
use std::time::Instant;

fn main() -> io::Result<()> {
    let mut workload = hitsplat_bench::Workload::new(&io::read_to_string(io::stdin())?);
    let start = Instant::now();
    black_box(workload.run());
    println!("{}", start.elapsed().as_secs_f64() * 1000.0);
    Ok(())
}
