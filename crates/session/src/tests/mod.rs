//! Whole sessions, driven as the page drives them.

mod any_intent;
mod browser;
mod campaign;
mod devices;
mod editing;
mod first_minute;
mod flow;
mod keeping;
mod later_release;
mod online;
mod slow_device;
mod sprints;
mod transfer;
mod twists;
