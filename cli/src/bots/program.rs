//! One bot in one fight: asking it for a plan, and telling why none came.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{ChildStderr, ChildStdin, ChildStdout};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use hitsplat_engine::present::words::decimal;
use hitsplat_engine::scenario::names::{shortened, without_controls};
use serde::Serialize;

use super::lines::{self, Line};
use super::process::{Pipes, Process};
use crate::input::remark;

/// Between a bot's closing its output and its status being known.
const TIME_TO_EXIT: Duration = Duration::from_millis(500);
const LONGEST_QUOTE: usize = 200;
const LONGEST_LOG_LINE: u64 = 4_000;

/// Why a bot loses a fight that the game has not decided.
#[derive(Clone, Serialize)]
pub struct Fault {
    pub kind: FaultKind,
    pub reason: String,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum FaultKind {
    Crash,
    Stall,
    Flood,
    Nonsense,
}

impl FaultKind {
    pub fn word(self) -> &'static str {
        ["crash", "stall", "flood", "nonsense"][self as usize]
    }

    pub fn because(self, reason: impl Into<String>) -> Fault {
        Fault { kind: self, reason: reason.into() }
    }
}

/// Threads do its reading and writing, as it may never do its own part of either.
pub struct Program {
    process: Process,
    states: Sender<String>,
    /// It hangs up once the bot has closed its output.
    answers: Receiver<Result<String, Fault>>,
    /// The bot's last line on standard error, once it has closed that.
    last_words: Receiver<String>,
}

impl Program {
    /// With a `log_name`, its standard error is passed on under that name.
    pub fn start(
        program: &str,
        arguments: &[String],
        log_name: Option<String>,
    ) -> io::Result<Self> {
        let (process, Pipes { input, output, errors }) = Process::start(program, arguments)?;
        let (states, state_queue) = mpsc::channel();
        let (answer_queue, answers) = mpsc::channel();
        let (last_word_queue, last_words) = mpsc::channel();
        thread::spawn(move || converse(input, output, &state_queue, &answer_queue));
        thread::spawn(move || last_word_queue.send(drain(errors, log_name.as_deref())));
        Ok(Self { process, states, answers, last_words })
    }

    pub fn ask(&self, state: String) {
        // If it has gone, waiting for its answer says why.
        _ = self.states.send(state);
    }

    pub fn answer(&self, asked_at: Instant, limit: Duration) -> Result<String, Fault> {
        match self.answers.recv_timeout(limit.saturating_sub(asked_at.elapsed())) {
            Ok(answer) => answer,
            // A child may hold the output of a bot that has crashed.
            Err(RecvTimeoutError::Timeout) if self.process.exit_status().is_none() => {
                let seconds = decimal(limit.as_secs_f64(), 3);
                Err(FaultKind::Stall.because(format!("It gave no answer within {seconds} s.")))
            }
            Err(_) => Err(self.crash()),
        }
    }

    fn crash(&self) -> Fault {
        let since = Instant::now();
        while self.process.exit_status().is_none() && since.elapsed() < TIME_TO_EXIT {
            thread::sleep(Duration::from_millis(2));
        }
        let mut reason = match self.process.exit_status() {
            Some(status) => format!("It ended ({status})."),
            None => "It closed its output.".into(),
        };
        let last_words = self.last_words.recv_timeout(TIME_TO_EXIT).unwrap_or_default();
        if !last_words.is_empty() {
            reason += &format!(" Its last words were {}.", quoted(&last_words));
        }
        FaultKind::Crash.because(reason)
    }
}

/// A bot's text, made short and safe to print.
pub fn quoted(text: &str) -> String {
    format!("“{}”", shortened(&without_controls(text), LONGEST_QUOTE))
}

/// Sends each state and reads its answer, until either side hangs up.
fn converse(
    mut input: ChildStdin,
    output: ChildStdout,
    states: &Receiver<String>,
    answers: &Sender<Result<String, Fault>>,
) {
    let mut output = BufReader::new(output);
    for state in states {
        // One that no longer reads is judged by what it has written.
        _ = input.write_all(state.as_bytes());
        let answer = match lines::read(&mut output) {
            Ok(Line::End) | Err(_) => return,
            Ok(Line::TooLong) => Err(FaultKind::Flood.because(lines::too_long())),
            Ok(Line::Text(text)) if output.buffer().trim_ascii().is_empty() => Ok(text),
            Ok(Line::Text(text)) => Err(FaultKind::Flood.because(format!(
                "It answered one state with several lines, of which the first was {}.",
                quoted(&text)
            ))),
        };
        _ = answers.send(answer);
    }
}

/// Reads all of a bot's standard error, and returns its last line.
fn drain(errors: ChildStderr, log_name: Option<&str>) -> String {
    let mut errors = BufReader::new(errors);
    let mut last = String::new();
    let mut bytes = Vec::new();
    while errors.by_ref().take(LONGEST_LOG_LINE).read_until(b'\n', &mut bytes).unwrap_or(0) > 0 {
        let line = String::from_utf8_lossy(bytes.trim_ascii_end());
        if let Some(name) = log_name {
            remark(&format!("{}\n", without_controls(&format!("{name}: {line}"))));
        }
        if !line.is_empty() {
            last = line.into();
        }
        bytes.clear();
    }
    last
}
