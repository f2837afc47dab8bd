use std::f32::consts::TAU;
use std::sync::mpsc::{self, Receiver};

use super::mixer::CEILING;
use super::worker::Desk;
use super::*;

const RATE: u32 = 8_000;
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

fn desk() -> (Desk, Receiver<Fault>) {
    let (outbox, faults) = mpsc::channel();
    let mut desk = Desk::new(outbox);
    desk.obey(Command::Volumes(Volumes { effects: 1.0, music: 1.0 }));
    listen(&mut desk, 0.1);
    (desk, faults)
}

/// The mixer's output at twice the clips' rate, in tenths of a second.
fn listen(desk: &mut Desk, seconds: f32) -> Vec<[f32; 2]> {
    let tenth = RATE as usize / 5;
    let mut out = vec![[0.0; 2]; (seconds * 10.0).round() as usize * tenth];
    for block in out.chunks_mut(tenth) {
        desk.top_up_music();
        desk.mixer.lock().render(block, 2 * RATE);
    }
    out
}

fn peak(frames: &[[f32; 2]]) -> f32 {
    frames.as_flattened().iter().fold(0.0, |most, sample| sample.abs().max(most))
}

fn cycles(frames: &[[f32; 2]]) -> usize {
    frames.windows(2).filter(|pair| pair[0][0] <= 0.0 && pair[1][0] > 0.0).count()
}

#[test]
fn an_effect_plays_once_at_its_own_level_and_pitch() {
    let (mut desk, _) = desk();
    desk.obey(Command::Play(sine(200.0, 0.5, 0.5), PLAIN));
    let heard = listen(&mut desk, 0.5);
    assert!((peak(&heard) - 0.5).abs() < 0.01);
    assert_eq!(cycles(&heard), 100);
    assert_eq!(peak(&listen(&mut desk, 0.1)), 0.0);
}

#[test]
fn pitch_and_pan_apply() {
    let (mut desk, _) = desk();
    desk.obey(Command::Play(sine(200.0, 1.0, 0.5), Tone { pitch: 2.0, pan: -1.0, ..PLAIN }));
    let heard = listen(&mut desk, 0.5);
    assert_eq!(cycles(&heard), 200);
    assert!(heard.iter().all(|frame| frame[1] == 0.0));
}

#[test]
fn the_loudest_mix_does_not_clip_and_recovers() {
    let (mut desk, _) = desk();
    desk.obey(Command::Music(Some(sine(90.0, 1.0, 1.0))));
    for voice in 0..100 {
        desk.obey(Command::Play(sine(200.0 + voice as f32, 0.5, 1.0), Tone { volume: 100.0, ..PLAIN }));
    }
    let heard = listen(&mut desk, 0.5);
    let flat_tops = heard.windows(2).filter(|pair| pair.iter().all(|frame| frame[0].abs() >= CEILING * 0.999));
    assert!(peak(&heard) <= CEILING && peak(&heard) > 0.9);
    assert!(flat_tops.count() < heard.len() / 100);
    desk.obey(Command::Music(None));
    listen(&mut desk, 3.0);
    desk.obey(Command::Play(sine(200.0, 0.5, 0.5), PLAIN));
    assert!(peak(&listen(&mut desk, 0.5)) > 0.49);
}

#[test]
fn a_tone_that_is_no_number_leaves_the_output_finite() {
    let (mut desk, _) = desk();
    desk.obey(Command::Play(sine(200.0, 0.5, 0.5), Tone { volume: f32::INFINITY, pitch: f32::NAN, pan: f32::NAN }));
    assert!(listen(&mut desk, 0.5).as_flattened().iter().all(|sample| sample.is_finite()));
}

#[test]
fn music_loops_without_a_gap_and_lies_under_effects() {
    let (mut desk, _) = desk();
    desk.obey(Command::Music(Some(sine(200.0, 0.75, 0.5))));
    listen(&mut desk, 1.0);
    let heard = listen(&mut desk, 3.0);
    assert_eq!(cycles(&heard), 600);
    assert!(heard.chunks(100).all(|cycle| (0.25..0.35).contains(&peak(cycle))));
}

#[test]
fn the_same_music_goes_on_and_other_music_fades_in() {
    let (mut desk, _) = desk();
    desk.obey(Command::Music(Some(sine(200.0, 1.0, 0.5))));
    listen(&mut desk, 1.0);
    let mut steady = listen(&mut desk, 1.0);
    desk.obey(Command::Music(Some(sine(200.0, 1.0, 0.5))));
    assert_eq!(listen(&mut desk, 1.0), steady);
    desk.obey(Command::Music(Some(sine(300.0, 1.0, 0.5))));
    steady.extend(listen(&mut desk, 1.0));
    assert!(steady.windows(2).all(|pair| (pair[0][0] - pair[1][0]).abs() < 0.05), "the change clicks");
    assert_eq!(cycles(&listen(&mut desk, 1.0)), 300);
}

#[test]
fn zero_volumes_are_silence() {
    let (mut desk, _) = desk();
    desk.obey(Command::Music(Some(sine(200.0, 1.0, 0.5))));
    desk.obey(Command::Play(sine(300.0, 2.0, 0.5), PLAIN));
    desk.obey(Command::Volumes(Volumes::default()));
    listen(&mut desk, 0.1);
    assert_eq!(peak(&listen(&mut desk, 1.0)), 0.0);
}

#[test]
fn a_bad_file_is_reported_once_by_name() {
    let (mut desk, faults) = desk();
    let bad = Clip { name: "pop.wav".into(), bytes: b"RIFF and nothing else"[..].into() };
    for _ in 0..3 {
        desk.obey(Command::Play(bad.clone(), PLAIN));
        desk.obey(Command::Music(Some(Clip { name: "void.wav".into(), bytes: wav(RATE, 1, [].into_iter()).into() })));
        listen(&mut desk, 0.1);
    }
    let messages: Vec<String> = faults.try_iter().map(|fault| fault.message().to_owned()).collect();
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
    assert_eq!(check_music(&long), Ok(()));
    assert_eq!(check_sound(&wav(RATE, 2, quiet(60))), Ok(()));
}
