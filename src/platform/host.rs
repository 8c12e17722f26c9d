use snake_session::{Host, Moment};

use super::{device, time};

/// The time and chance that the session asks for.
pub struct Browser;

impl Host for Browser {
    fn steady_ms(&self) -> f64 {
        time::now()
    }

    fn moment(&self) -> Moment {
        time::moment()
    }

    fn random_seed(&self) -> u64 {
        u64::from_le_bytes(device::random_bytes())
    }

    fn random_id(&self) -> u128 {
        u128::from_le_bytes(device::random_bytes())
    }
}
