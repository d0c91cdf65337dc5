//! Choosing what draws: the most frugal graphics adapter that works.
//!
//! An adapter that cannot start is passed over at once. Whether one can show a picture turns out
//! only in a window, and a process can set up windows just once. So for the next adapter the program
//! [starts again](try_next), before any game has begun.

use std::{env, sync::Arc};

use bevy::{
    render::{
        renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper},
        settings::{RenderCreation, WgpuSettings},
    },
    tasks::block_on,
};
use wgpu::{
    Adapter, AdapterInfo, Backends, DeviceDescriptor, DeviceType, Features, Instance,
    InstanceDescriptor, PowerPreference,
};

use crate::{
    exit::crash::{Fault, catching},
    os,
};

/// What to do about a driver that fails.
pub(super) const ADVICE: &str = if cfg!(windows) {
    "Update the driver of your graphics card, from its maker or by Windows Update: the window \
     needs DirectX 12 or Vulkan."
} else if cfg!(target_os = "macos") {
    "Update macOS: the window needs Metal."
} else {
    "Update your graphics card's driver, or install a Vulkan driver such as Mesa's (the package \
     mesa-vulkan-drivers on Debian, Ubuntu and Fedora)."
};

/// How many adapters earlier runs of this launch have tried.
const TRIED: &str = "GROANHOLD_ADAPTERS_TRIED";

/// An adapter that has started.
pub(super) struct Gpu {
    pub(super) renderer: RenderCreation,
    /// The place of the one to try after it, if there is one.
    pub(super) next: Option<Place>,
}

/// In the order of preference, from 0.
#[derive(Clone, Copy)]
pub(super) struct Place(usize);

/// Starts the best adapter that has not been tried.
pub(super) fn start() -> Result<Gpu, Fault> {
    let flags = WgpuSettings::default().instance_flags;
    let instance = catching(|| {
        Instance::new(InstanceDescriptor {
            flags,
            ..InstanceDescriptor::new_without_display_handle_from_env()
        })
    })?;
    let mut adapters = catching(|| block_on(instance.enumerate_adapters(Backends::all())))?;
    let wishes = Wishes::from_environment();
    adapters.sort_by_cached_key(|adapter| {
        let AdapterInfo { name, device_type, .. } = adapter.get_info();
        wishes.rank(&name, device_type)
    });

    let tried = env::var(TRIED).ok().and_then(|count| count.parse().ok()).unwrap_or(0);
    let mut fault = Fault::new("no graphics adapter was found");
    for (place, adapter) in adapters.iter().enumerate().skip(tried) {
        match catching(|| connect(&instance, adapter)).flatten() {
            Ok(renderer) => {
                let next = (place + 1 < adapters.len()).then_some(Place(place + 1));
                return Ok(Gpu { renderer, next });
            }
            Err(refusal) => fault = refusal,
        }
    }
    Err(fault)
}

/// Starts the program again from that adapter on. It returns only if it cannot.
pub(super) fn try_next(Place(place): Place) {
    _ = os::restart_with(TRIED, &place.to_string());
}

/// What a player can ask for through wgpu's usual variables.
#[derive(Default)]
struct Wishes {
    /// Part of an adapter's name, in lower case.
    name: Option<String>,
    wants_speed: bool,
}

impl Wishes {
    fn from_environment() -> Self {
        Self {
            name: env::var("WGPU_ADAPTER_NAME").ok().map(|name| name.to_lowercase()),
            wants_speed: PowerPreference::from_env() == Some(PowerPreference::HighPerformance),
        }
    }

    /// The lowest is the best. Any GPU draws this game with ease, and a discrete one drains a battery.
    fn rank(&self, name: &str, kind: DeviceType) -> (bool, u8) {
        let is_named = self.name.as_ref().is_some_and(|part| name.to_lowercase().contains(part));
        let kind = match kind {
            DeviceType::DiscreteGpu if self.wants_speed => 0,
            DeviceType::IntegratedGpu => 1,
            DeviceType::DiscreteGpu => 2,
            DeviceType::VirtualGpu | DeviceType::Other => 3,
            DeviceType::Cpu => 4,
        };
        (!is_named, kind)
    }
}

fn connect(instance: &Instance, adapter: &Adapter) -> Result<RenderCreation, Fault> {
    let unwanted = Features::all_experimental_mask() | Features::MAPPABLE_PRIMARY_BUFFERS;
    let request = DeviceDescriptor {
        required_features: adapter.features() - unwanted,
        required_limits: adapter.limits(),
        ..DeviceDescriptor::default()
    };
    let (device, queue) = block_on(adapter.request_device(&request)).map_err(Fault::new)?;
    Ok(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter.clone()))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance.clone()))),
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn order(wishes: &Wishes) -> [&'static str; 3] {
        let mut adapters = [
            ("Software", DeviceType::Cpu),
            ("Card", DeviceType::DiscreteGpu),
            ("Chip", DeviceType::IntegratedGpu),
        ];
        adapters.sort_by_key(|&(name, kind)| wishes.rank(name, kind));
        adapters.map(|(name, _)| name)
    }

    #[test]
    fn the_frugal_gpu_comes_first_unless_the_player_wishes_otherwise() {
        assert_eq!(order(&Wishes::default()), ["Chip", "Card", "Software"]);
        assert_eq!(order(&Wishes { wants_speed: true, name: None }), ["Card", "Chip", "Software"]);
        let named = Wishes { wants_speed: false, name: Some("soft".to_owned()) };
        assert_eq!(order(&named), ["Software", "Chip", "Card"]);
    }

    #[test]
    fn only_linux_is_told_of_packages() {
        assert_eq!(ADVICE.contains("Debian"), !cfg!(any(windows, target_os = "macos")));
    }
}
