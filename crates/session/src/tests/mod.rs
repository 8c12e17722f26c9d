//! Whole sessions, driven as the page drives them.

mod any_intent;
mod browser;
mod devices;
mod first_minute;
mod flow;
mod keeping;
mod later_release;
mod transfer;
mod twists;
