//! The delay from an effect to its samples at a private PulseAudio's null sink, and whether
//! they arrive unbroken. Needs `pulseaudio`, `pulseaudio-utils` and `libasound2-plugins`.

#![allow(clippy::unwrap_used, reason = "a benchmark may panic")]

use std::io::Read;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use coil::app::Sound;
use coil::ui::Speaker;

const EFFECTS: u64 = 60;
/// An effect has ended after this many silent samples, which is 2 ms.
const GAP: usize = 96;

/// Ends with the benchmark.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

/// When each stretch of sound begins to arrive.
fn onsets(mut recording: impl Read + Send + 'static) -> Receiver<Instant> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let (mut sample, mut silent) = ([0; 2], GAP);
        while recording.read_exact(&mut sample).is_ok() {
            let level = i16::from_ne_bytes(sample).unsigned_abs();
            // Well above the last of an effect that is dying away.
            if silent >= GAP && level > 30 {
                sender.send(Instant::now()).unwrap();
                silent = 0;
            } else {
                silent = if level == 0 || silent >= GAP { silent + 1 } else { 0 };
            }
        }
    });
    receiver
}

fn measure() {
    let record = ["--device=null.monitor", "--format=s16ne", "--rate=48000", "--channels=1"];
    let mut parec = Command::new("parec");
    parec.args(record).arg("--latency-msec=5").stdout(Stdio::piped());
    let mut recorder = Process(parec.spawn().unwrap());
    let onsets = onsets(std::io::BufReader::new(recorder.0.stdout.take().unwrap()));
    let speaker = Speaker::default();
    speaker.keep_open(true);
    thread::sleep(Duration::from_secs(3));

    let (mut delays, mut breaks) = (Vec::new(), 0);
    for effect in 0..EFFECTS {
        let start = Instant::now();
        speaker.play(Sound::Eat(0));
        delays.push(onsets.recv_timeout(Duration::from_secs(5)).unwrap() - start);
        // Uneven, so as to fall at every point of a period.
        thread::sleep(Duration::from_micros(200_000 + effect * 737));
        breaks += onsets.try_iter().count();
    }
    delays.sort();
    let [least, median, most] = [0, delays.len() / 2, delays.len() - 1].map(|place| delays[place]);
    println!("{EFFECTS} effects: least {least:.1?}, median {median:.1?}, most {most:.1?}");
    println!("{breaks} underruns");
}

fn main() {
    if env::var_os("COIL_BENCH_SERVER_IS_UP").is_some() {
        return measure();
    }
    let folder = tempfile::tempdir().unwrap();
    let (socket, config) = (folder.path().join("socket"), folder.path().join("alsa.conf"));
    fs::write(&config, "pcm.default { type pulse }").unwrap();
    let mut server = Command::new("pulseaudio");
    server.env_clear().env("HOME", folder.path()).env("XDG_RUNTIME_DIR", folder.path());
    server.args(["-n", "--exit-idle-time=-1", "--log-level=error"]);
    server.arg("--load=module-null-sink rate=48000");
    server.arg(format!("--load=module-native-protocol-unix socket={}", socket.display()));
    let _server = Process(server.spawn().unwrap());
    thread::sleep(Duration::from_secs(1));

    let mut client = Command::new(env::current_exe().unwrap());
    client.env("COIL_BENCH_SERVER_IS_UP", "1").env("HOME", folder.path());
    client.env("PULSE_SERVER", socket).env("ALSA_CONFIG_PATH", config);
    assert!(client.status().unwrap().success());
}
