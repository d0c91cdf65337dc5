//! The audio device on Windows, through cpal.

use cpal::{
    BufferSize, Stream, StreamConfig,
    traits::{DeviceTrait, HostTrait, StreamTrait},
};

use crate::window::sound::synth::SAMPLE_RATE;

/// The system's default for playback.
pub(in crate::window::sound) struct Device(Stream);

impl Device {
    /// From now on it has `fill` give it the samples of one channel, which Windows converts.
    pub(in crate::window::sound) fn running(
        mut fill: impl FnMut(&mut [f32]) + Clone + Send + 'static,
    ) -> Option<Self> {
        let config = StreamConfig {
            channels: 1,
            sample_rate: SAMPLE_RATE,
            buffer_size: BufferSize::Default,
        };
        let speakers = cpal::default_host().default_output_device()?;
        // A device that fails stops asking for samples, which is how the caller notices.
        let stream =
            speakers.build_output_stream(config, move |samples, _| fill(samples), drop, None);
        let mut device = Self(stream.ok()?);
        device.start().map(|()| device)
    }

    pub(in crate::window::sound) fn start(&mut self) -> Option<()> {
        self.0.play().ok()
    }

    pub(in crate::window::sound) fn stop(&mut self) -> Option<()> {
        self.0.pause().ok()
    }
}
