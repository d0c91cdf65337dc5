//! A graphics driver that fails on demand: see `faulty_driver.c`.

use std::{fs, process::Command};

use serde_json::json;
use tempfile::TempDir;

use super::process::{PATIENCE, output, poll};

/// The driver, built in a folder of its own.
pub struct FaultyDriver(TempDir);

/// What it can fail to do.
#[derive(Clone, Copy, Debug)]
pub enum Step {
    /// Give the game a device.
    Start,
    /// Set the window up for drawing.
    Present,
    /// Give the game a frame to draw on.
    KeepSurface,
}

impl Step {
    fn call(self) -> &'static str {
        match self {
            Self::Start => "vkCreateDevice",
            Self::Present => "vkCreateSwapchainKHR",
            Self::KeepSurface => "vkAcquireNextImageKHR",
        }
    }
}

impl FaultyDriver {
    /// It works until it is told to fail.
    pub fn build() -> Self {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("faulty.c"), include_str!("faulty_driver.c")).unwrap();
        let arguments = "-shared -fPIC -o faulty.so faulty.c -ldl".split(' ');
        output(Command::new("cc").args(arguments).current_dir(&folder));
        for (name, library) in [("faulty.json", "./faulty.so"), ("sound.json", "libvulkan_lvp.so")]
        {
            let driver = json!({ "library_path": library, "api_version": "1.3.0" });
            let manifest = json!({ "file_format_version": "1.0.0", "ICD": driver });
            fs::write(folder.path().join(name), manifest.to_string()).unwrap();
        }
        Self(folder)
    }

    /// The variables of a machine that has only this driver.
    pub fn alone(&self) -> [(&'static str, String); 2] {
        self.machine(&["faulty.json"])
    }

    /// Those of a machine that has a sound one too, which is the slower.
    pub fn with_a_spare(&self) -> [(&'static str, String); 2] {
        self.machine(&["sound.json", "faulty.json"])
    }

    fn machine(&self, manifests: &[&str]) -> [(&'static str, String); 2] {
        let path = |name: &&str| self.0.path().join(name).display().to_string();
        let drivers: Vec<String> = manifests.iter().map(path).collect();
        [("VK_DRIVER_FILES", drivers.join(":")), ("FAULTY_DRIVER", path(&""))]
    }

    /// From now on.
    pub fn fail_to(&self, step: Step) {
        fs::write(self.0.path().join(step.call()), "").unwrap();
    }

    /// Waits until it has failed, and then lets that step work again.
    #[track_caller]
    pub fn mend_after_failing(&self, step: Step) {
        let has_failed = || fs::remove_file(self.0.path().join("failed")).ok();
        poll(PATIENCE, has_failed).unwrap_or_else(|| panic!("it was never asked to {step:?}"));
        fs::remove_file(self.0.path().join(step.call())).unwrap();
    }
}
