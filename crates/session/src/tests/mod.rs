//! Whole sessions, driven as the page drives them.

mod address;
mod any_intent;
mod browser;
mod campaign;
mod classics;
mod clock;
mod devices;
mod editing;
mod first_minute;
mod flow;
mod keeping;
mod later_release;
mod links;
mod online;
mod pads;
mod phases;
mod playing;
mod records;
mod replays;
mod slow_device;
mod sprints;
mod storage;
mod transfer;
mod twists;
mod watching;
