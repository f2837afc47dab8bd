use std::f32::consts::TAU;
use std::sync::mpsc::{self, Receiver};
use std::time::Instant;

use rodio::Source;
use rodio::cpal::ErrorKind;
use rodio::source::Empty;

use super::device::{CHECK_EVERY, DeviceHealth, MOST_ERRORS};
use super::worker::ClipPlayer;
use super::*;

const RATE: u32 = 8_000;
/// No sample may be louder.
const CEILING: f32 = 0.95;
const PLAIN: Tone = Tone { volume: 1.0, pitch: 1.0, pan: 0.0 };

fn wav(rate: u32, channels: u16, samples: impl Iterator<Item = f32>) -> Vec<u8> {
    let data: Vec<u8> = samples.flat_map(|sample| ((sample * 32767.0) as i16).to_le_bytes()).collect();
    let size = data.len() as u32;
    let format = [1u16.to_le_bytes(), channels.to_le_bytes()].concat();
    let speed = [rate.to_le_bytes(), (rate * u32::from(channels) * 2).to_le_bytes()].concat();
    let widths = [(channels * 2).to_le_bytes(), 16u16.to_le_bytes()].concat();
    let header: [&[u8]; 8] =
        [b"RIFF", &(36 + size).to_le_bytes(), b"WAVEfmt ", &16u32.to_le_bytes(), &format, &speed, &widths, b"data"];
    [&header.concat()[..], &size.to_le_bytes(), &data].concat()
}

fn sine(hertz: f32, seconds: f32, level: f32) -> Clip {
    let samples = (0..(seconds * RATE as f32) as u32).map(|i| level * (i as f32 * hertz * TAU / RATE as f32).sin());
    Clip { name: "sine.wav".into(), bytes: wav(RATE, 1, samples).into() }
}

/// A player, with the test in the place of a device.
struct TestDevice {
    player: ClipPlayer,
    faults: Receiver<Fault>,
    signal: Box<dyn Source>,
}

impl TestDevice {
    /// Stereo, at twice the clips' rate.
    fn new() -> Self {
        let (outbox, faults) = mpsc::channel();
        let mut device = Self { player: ClipPlayer::new(outbox), faults, signal: Box::new(Empty::new()) };
        device.reopen(2 * RATE, 2);
        device.obey(AudioCommand::Volumes(Volumes { effects: 1.0, music: 1.0 }));
        device.listen(0.1);
        device
    }

    fn reopen(&mut self, rate: u32, channels: u16) {
        self.signal = Box::new(self.player.mixer.connect(rate.try_into().unwrap(), channels.try_into().unwrap()));
    }

    fn obey(&mut self, command: AudioCommand) {
        self.player.obey(command);
    }

    /// The samples that come next, taken a tenth of a second at a time.
    fn samples(&mut self, seconds: f32) -> Vec<f32> {
        let tenth = self.signal.sample_rate().get() as usize * usize::from(self.signal.channels().get()) / 10;
        let mut samples = Vec::new();
        for _ in 0..(seconds * 10.0).round() as usize {
            self.player.top_up_music();
            samples.extend(self.signal.by_ref().take(tenth));
        }
        samples
    }

    fn listen(&mut self, seconds: f32) -> Vec<[f32; 2]> {
        self.samples(seconds).as_chunks().0.to_vec()
    }
}

fn peak(frames: &[[f32; 2]]) -> f32 {
    frames.as_flattened().iter().fold(0.0, |most, sample| sample.abs().max(most))
}

fn cycles(frames: &[[f32; 2]]) -> usize {
    frames.windows(2).filter(|pair| pair[0][0] <= 0.0 && pair[1][0] > 0.0).count()
}

#[test]
fn an_effect_plays_once_at_its_own_level_and_pitch() {
    let mut device = TestDevice::new();
    device.obey(AudioCommand::Play(sine(200.0, 0.5, 0.5), PLAIN));
    let heard = device.listen(0.5);
    assert!((peak(&heard) - 0.5).abs() < 0.01);
    assert_eq!(cycles(&heard), 100);
    assert_eq!(peak(&device.listen(0.1)), 0.0);
}

#[test]
fn pitch_and_pan_apply() {
    let mut device = TestDevice::new();
    device.obey(AudioCommand::Play(sine(200.0, 1.0, 0.5), Tone { pitch: 2.0, pan: -1.0, ..PLAIN }));
    let heard = device.listen(0.5);
    assert_eq!(cycles(&heard), 200);
    assert!(heard.iter().all(|frame| frame[1] == 0.0));
}

#[test]
fn the_loudest_mix_does_not_clip_and_recovers() {
    let mut device = TestDevice::new();
    device.obey(AudioCommand::Music(Some(sine(90.0, 1.0, 1.0))));
    for voice in 0..100 {
        device.obey(AudioCommand::Play(sine(200.0 + voice as f32, 0.5, 1.0), Tone { volume: 100.0, ..PLAIN }));
    }
    let heard = device.listen(0.5);
    let flat_tops = heard.windows(2).filter(|pair| pair.iter().all(|frame| frame[0].abs() >= CEILING * 0.999));
    assert!(peak(&heard) <= CEILING && peak(&heard) > 0.9);
    assert!(flat_tops.count() < heard.len() / 100);
    device.obey(AudioCommand::Music(None));
    device.listen(3.0);
    device.obey(AudioCommand::Play(sine(200.0, 0.5, 0.5), PLAIN));
    assert!(peak(&device.listen(0.5)) > 0.49);
}

#[test]
fn a_tone_that_is_no_number_leaves_the_output_finite() {
    let mut device = TestDevice::new();
    device.obey(AudioCommand::Play(
        sine(200.0, 0.5, 0.5),
        Tone { volume: f32::INFINITY, pitch: f32::NAN, pan: f32::NAN },
    ));
    assert!(device.listen(0.5).as_flattened().iter().all(|sample| sample.is_finite()));
}

#[test]
fn music_loops_without_a_gap_and_lies_under_effects() {
    let mut device = TestDevice::new();
    device.obey(AudioCommand::Music(Some(sine(200.0, 0.75, 0.5))));
    device.listen(1.0);
    let heard = device.listen(3.0);
    assert_eq!(cycles(&heard), 600);
    assert!(heard.chunks(100).all(|cycle| (0.25..0.35).contains(&peak(cycle))));
}

#[test]
fn the_same_music_goes_on_and_other_music_fades_in() {
    let mut device = TestDevice::new();
    device.obey(AudioCommand::Music(Some(sine(200.0, 1.0, 0.5))));
    device.listen(1.0);
    let mut steady = device.listen(1.0);
    device.obey(AudioCommand::Music(Some(sine(200.0, 1.0, 0.5))));
    assert_eq!(device.listen(1.0), steady);
    device.obey(AudioCommand::Music(Some(sine(300.0, 1.0, 0.5))));
    steady.extend(device.listen(1.0));
    assert!(steady.windows(2).all(|pair| (pair[0][0] - pair[1][0]).abs() < 0.05), "the change clicks");
    assert_eq!(cycles(&device.listen(1.0)), 300);
}

#[test]
fn zero_volumes_are_silence() {
    let mut device = TestDevice::new();
    device.obey(AudioCommand::Music(Some(sine(200.0, 1.0, 0.5))));
    device.obey(AudioCommand::Play(sine(300.0, 2.0, 0.5), PLAIN));
    device.obey(AudioCommand::Volumes(Volumes::default()));
    device.listen(0.1);
    assert_eq!(peak(&device.listen(1.0)), 0.0);
}

#[test]
fn a_bad_file_is_reported_once_by_name() {
    let mut device = TestDevice::new();
    let bad = Clip { name: "pop.wav".into(), bytes: b"RIFF and nothing else"[..].into() };
    for _ in 0..3 {
        device.obey(AudioCommand::Play(bad.clone(), PLAIN));
        device.obey(AudioCommand::Music(Some(Clip {
            name: "void.wav".into(),
            bytes: wav(RATE, 1, [].into_iter()).into(),
        })));
        device.listen(0.1);
    }
    let messages: Vec<String> = device.faults.try_iter().map(|fault| fault.message().to_owned()).collect();
    assert_eq!(messages.len(), 2, "{messages:?}");
    assert!(messages[0].contains("`pop.wav`") && messages[1].contains("`void.wav`"), "{messages:?}");
}

#[test]
fn files_past_the_limits_are_refused_with_the_cause() {
    let quiet = |frames| std::iter::repeat_n(0.0, frames);
    let long = wav(RATE, 1, quiet(21 * RATE as usize));
    let cases = [
        (b"ID3 an MP3".to_vec(), "not WAV or OGG"),
        (b"OggS cut short".to_vec(), "damaged"),
        (wav(0, 1, quiet(9)), "damaged"),
        (wav(100, 1, quiet(9)), "100 Hz"),
        (wav(RATE, 6, quiet(60)), "6 channels"),
        (vec![0; 17 << 20], "16 MB"),
        (long.clone(), "20 seconds"),
    ];
    for (bytes, cause) in cases {
        let fault = check_sound(&bytes).unwrap_err();
        assert!(fault.message().contains(cause), "{fault} should mention {cause}");
    }
    assert_eq!(check_music(long.into()), Ok(()));
    assert_eq!(check_sound(&wav(RATE, 2, quiet(60))), Ok(()));
}

/// A sine of 200 Hz at half of full level and 8 kHz, from `sox -n -r 8000 FILE synth SECONDS sine 200 vol 0.5`.
fn ogg(name: &str) -> Clip {
    let path = format!("{}/src/audio/test_sounds/{name}.ogg", env!("CARGO_MANIFEST_DIR"));
    Clip { name: name.into(), bytes: std::fs::read(path).unwrap().into() }
}

#[test]
fn an_ogg_file_has_the_length_that_it_was_saved_with() {
    // The first has all its sound in one page, and the second is as long as an effect may be.
    for (name, frames) in [("half_a_second", RATE / 2), ("twenty_seconds", 20 * RATE)] {
        assert_eq!(decode::effect(&ogg(name).bytes).map(|samples| samples.frames.len()), Ok(frames as usize));
    }
}

#[test]
fn an_ogg_file_that_is_cut_short_or_has_another_after_it_still_plays() {
    let [long, short] = ["twenty_seconds", "half_a_second"].map(|name| ogg(name).bytes);
    let length = |bytes: &[u8]| decode::effect(&bytes.into()).unwrap().frames.len();
    assert!((1..20 * RATE as usize).contains(&length(&long[..long.len() - 10])));
    assert_eq!(length(&[long, short].concat()), 20 * RATE as usize);
}

#[test]
fn loops_of_any_length_and_format_have_no_gap() {
    for (clip, seconds) in [(ogg("half_a_second"), 2.0), (ogg("twenty_seconds"), 20.0), (sine(200.0, 0.01, 0.5), 2.0)] {
        let mut device = TestDevice::new();
        device.obey(AudioCommand::Music(Some(clip.clone())));
        device.listen(1.0);
        let heard = device.listen(seconds);
        assert!(cycles(&heard).abs_diff(200 * seconds as usize) <= 1, "{}: {}", clip.name, cycles(&heard));
        let half_cycle = RATE as usize / 200;
        assert!(heard.chunks(half_cycle).all(|frames| peak(frames) > 0.25), "{} has a gap", clip.name);
    }
}

#[test]
fn an_effect_may_last_twenty_seconds_and_not_a_frame_more() {
    let of_length = |frames| check_sound(&wav(RATE, 1, std::iter::repeat_n(0.0, frames)));
    assert_eq!(of_length(20 * RATE as usize), Ok(()));
    assert!(of_length(20 * RATE as usize + 1).is_err());
}

#[test]
fn a_mono_device_gets_both_channels() {
    for (pan, level) in [(-1.0, 0.25), (0.0, 0.5), (1.0, 0.25)] {
        let mut device = TestDevice::new();
        device.reopen(2 * RATE, 1);
        device.obey(AudioCommand::Play(sine(200.0, 0.5, 0.5), Tone { pan, ..PLAIN }));
        let heard: Vec<[f32; 2]> = device.samples(0.5).into_iter().map(|sample| [sample; 2]).collect();
        assert!((peak(&heard) - level).abs() < 0.01, "panned to {pan}, the peak is {}", peak(&heard));
        assert_eq!(cycles(&heard), 100);
    }
}

#[test]
fn a_high_pitch_at_high_rates_stays_in_tune() {
    let samples = (0..192_000).map(|i| 0.5 * (i as f32 * 100.0 * TAU / 192_000.0).sin());
    let clip = Clip { name: "fine.wav".into(), bytes: wav(192_000, 1, samples).into() };
    let mut device = TestDevice::new();
    device.reopen(192_000, 2);
    device.obey(AudioCommand::Play(clip, Tone { pitch: 3.99999, ..PLAIN }));
    let heard = device.listen(0.3);
    assert_eq!(cycles(&heard), 100);
    assert_eq!(cycles(&heard[..19_200]), 40);
}

#[test]
fn on_a_new_device_the_music_keeps_its_pitch_and_old_effects_are_gone() {
    let mut device = TestDevice::new();
    device.obey(AudioCommand::Music(Some(sine(200.0, 1.0, 0.5))));
    device.obey(AudioCommand::Play(sine(900.0, 9.0, 0.9), PLAIN));
    device.listen(0.5);
    device.reopen(44_100, 2);
    device.listen(1.0);
    assert!(cycles(&device.listen(1.0)).abs_diff(200) <= 1);
}

#[test]
fn a_device_is_dropped_at_once_when_another_becomes_the_default() {
    let now = Instant::now();
    let mut health = DeviceHealth::new(0, now);
    // The stream has been moved already.
    health.errors.note(ErrorKind::DeviceChanged);
    assert!(health.is_good(1, now));
    health.errors.note(ErrorKind::StreamInvalidated);
    assert!(!health.is_good(2, now));
}

#[test]
fn a_device_is_dropped_when_it_takes_no_samples_or_keeps_failing() {
    let is_good_after = |renders, errors| {
        let start = Instant::now();
        let mut health = DeviceHealth::new(0, start);
        for _ in 0..errors {
            health.errors.note(ErrorKind::Xrun);
        }
        health.is_good(renders, start + CHECK_EVERY)
    };
    assert!(is_good_after(1, 3));
    assert!(!is_good_after(0, 0));
    assert!(!is_good_after(1, MOST_ERRORS));
}
