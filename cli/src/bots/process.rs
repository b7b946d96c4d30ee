//! Starting a bot so that neither it nor its children outlive their fight, or the command.

use std::collections::BTreeMap;
use std::io;
use std::process::{ChildStderr, ChildStdin, ChildStdout, ExitStatus, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};

use process_wrap::std::{ChildWrapper, CommandWrap};

/// What a shell reports for a command that Ctrl-C has ended.
const INTERRUPTED: i32 = 130;

type Processes = BTreeMap<u32, Box<dyn ChildWrapper>>;

fn running() -> MutexGuard<'static, Processes> {
    static RUNNING: Mutex<Processes> = Mutex::new(BTreeMap::new());
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Each bot leads a group of its own, which the terminal's signals do not reach.
pub fn end_all_on_interrupt() -> Result<(), ctrlc::Error> {
    ctrlc::set_handler(|| {
        // The lock is held to the end, so that no other bot starts.
        let mut running = running();
        running.values_mut().for_each(|child| _ = child.kill());
        std::process::exit(INTERRUPTED);
    })
}

/// Dropping it ends it, with its children.
pub struct Process {
    id: u32,
}

pub struct Pipes {
    pub input: ChildStdin,
    pub output: ChildStdout,
    pub errors: ChildStderr,
}

impl Process {
    pub fn start(program: &str, arguments: &[String]) -> io::Result<(Self, Pipes)> {
        let mut command = CommandWrap::with_new(program, |command| {
            command.args(arguments);
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);

        let mut running = running();
        let mut child = command.spawn()?;
        let pipes = Pipes {
            input: child.stdin().take().expect("it is piped"),
            output: child.stdout().take().expect("it is piped"),
            errors: child.stderr().take().expect("it is piped"),
        };
        let id = child.id();
        running.insert(id, child);
        Ok((Self { id }, pipes))
    }

    /// How it has ended by itself, if it has. Its children may live on.
    pub fn exit_status(&self) -> Option<ExitStatus> {
        running().get_mut(&self.id)?.inner_mut().try_wait().ok()?
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let mut running = running();
        let Some(mut child) = running.remove(&self.id) else { return };
        // It fails only if they have all ended already.
        _ = child.start_kill();
        drop(running);
        _ = child.wait();
    }
}
