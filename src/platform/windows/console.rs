//! Windows gives a program with a window no console, so that a double click opens none. Commands must print anyway.

use std::{panic, ptr, thread};

use windows_sys::Win32::Foundation::HANDLE;
use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_UNKNOWN, GetFileType};
use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE, STD_HANDLE, STD_INPUT_HANDLE,
    STD_OUTPUT_HANDLE, SetStdHandle,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MB_SETFOREGROUND, MessageBoxW};
use windows_sys::w;

/// Makes standard output and standard error lead to the terminal, unless they were redirected.
pub fn join() {
    let given = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE].map(|stream| (stream, handle_of(stream)));
    // SAFETY: it takes no pointer, and fails where the parent has no console.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
    // Attaching may have replaced what cmd.exe redirected.
    for (stream, handle) in given {
        if let Some(handle) = handle {
            // SAFETY: the handle was this stream's, and nothing has closed it.
            unsafe { SetStdHandle(stream, handle) };
        }
    }
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |cause| {
        report(cause);
        if thread::current().name() == Some("main") {
            // On a thread of its own, or the box would pass messages to a window whose code has just failed.
            let text = cause.to_string();
            let _ = thread::Builder::new().spawn(move || show_if_absent(&text)).map(|shown| shown.join());
        }
    }));
}

/// Shows an error in a box of its own if standard error leads nowhere.
pub fn show_if_absent(error: &str) {
    if handle_of(STD_ERROR_HANDLE).is_none() {
        let text: Vec<u16> = error.encode_utf16().chain([0]).collect();
        // SAFETY: both strings end with a zero, and outlive the call.
        unsafe { MessageBoxW(ptr::null_mut(), text.as_ptr(), w!("Gemwright"), MB_ICONERROR | MB_SETFOREGROUND) };
    }
}

/// The file, pipe or console that a stream leads to.
fn handle_of(stream: STD_HANDLE) -> Option<HANDLE> {
    // SAFETY: neither call takes a pointer, and a handle that is not valid has an unknown type.
    unsafe {
        let handle = GetStdHandle(stream);
        (GetFileType(handle) != FILE_TYPE_UNKNOWN).then_some(handle)
    }
}
