//! The audio device on Linux and macOS, through miniaudio.

use std::{
    fs::{self, File},
    path::Path,
};

use maudio::{
    audio::sample_rate::SampleRate,
    backend::Backend,
    context::ContextBuilder,
    device::device_builder::{DeviceBuilder, DeviceBuilderOps},
};

use crate::window::sound::synth::SAMPLE_RATE;

/// Milliseconds of sound in each batch: more would lag, and fewer would cost more wake-ups.
const BATCH_MILLIS: u32 = 45;

/// The system's default for playback.
pub(in crate::window::sound) struct Device(maudio::device::Device<f32>);

impl Device {
    /// The first that starts. From then on it has `fill` give it the samples of one channel.
    pub(in crate::window::sound) fn running(
        fill: impl FnMut(&mut [f32]) + Clone + Send + 'static,
    ) -> Option<Self> {
        backends().into_iter().find_map(|backend| {
            let context = ContextBuilder::new().preferred_backends([backend]).build().ok()?;
            let mut fill = fill.clone();
            let device = DeviceBuilder::playback()
                .f32()
                .context(&context)
                .playback_channels(1)
                .sample_rate(SampleRate::Custom(SAMPLE_RATE))
                .period_size_millis(BATCH_MILLIS)
                .with_callback(move |_, samples| fill(samples));
            let mut device = Self(device.ok()?);
            device.start().map(|()| device)
        })
    }

    pub(in crate::window::sound) fn start(&mut self) -> Option<()> {
        self.0.device_start().ok()
    }

    pub(in crate::window::sound) fn stop(&mut self) -> Option<()> {
        self.0.device_stop().ok()
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // Closing a running device waits for its next batch: for ever, if the server has died.
        self.stop();
    }
}

/// The sound systems to try, best first. Those of other platforms fail at once and quietly.
///
/// ALSA and JACK complain on standard error when they have nothing to play through, so
/// ALSA is tried only where there is a card, and JACK never. PipeWire answers as PulseAudio.
fn backends() -> Vec<Backend> {
    let mut backends = vec![Backend::CoreAudio, Backend::PulseAudio];
    if has_card(Path::new("/dev/snd")) {
        backends.push(Backend::Alsa);
    }
    backends
}

/// Whether ALSA's folder of `devices` holds a card that plays and that this user may open.
fn has_card(devices: &Path) -> bool {
    fs::read_dir(devices).into_iter().flatten().flatten().any(|entry| {
        // Card 0 plays through `pcmC0D…p`. Opening that could block, unlike `controlC0`.
        let name = entry.file_name();
        name.to_str()
            .and_then(|name| name.strip_prefix("pcmC")?.strip_suffix('p')?.split_once('D'))
            .is_some_and(|(card, _)| File::open(devices.join(format!("controlC{card}"))).is_ok())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_card_that_plays_counts() {
        let folder = tempfile::tempdir().unwrap();
        assert!(!has_card(&folder.path().join("missing")));
        for name in ["timer", "controlC1", "pcmC1D0c", "pcmC0D0p"] {
            File::create(folder.path().join(name)).unwrap();
        }
        assert!(!has_card(folder.path()));
        File::create(folder.path().join("pcmC1D3p")).unwrap();
        assert!(has_card(folder.path()));
    }
}
