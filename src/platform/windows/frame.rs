//! The window's place on the screen, its border and its icon.
//!
//! Any call here may send the window a message at once. Each takes a window's handle, and merely fails if that is stale.

use std::ptr;

use windows_sys::Win32::Foundation::{HWND, POINT, RECT};
use windows_sys::Win32::Graphics::Gdi::{
    GetMonitorInfoW, HMONITOR, MONITOR_DEFAULTTONEAREST, MONITOR_DEFAULTTONULL, MONITOR_DEFAULTTOPRIMARY, MONITORINFO,
    MonitorFromPoint, MonitorFromRect, MonitorFromWindow,
};
use windows_sys::Win32::System::LibraryLoader::GetModuleHandleW;
use windows_sys::Win32::UI::HiDpi::{AdjustWindowRectExForDpi, GetDpiForSystem, GetDpiForWindow};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    GWL_STYLE, GetForegroundWindow, GetSystemMetrics, GetWindowLongW, GetWindowPlacement, GetWindowRect, ICON_BIG,
    ICON_SMALL, IMAGE_ICON, IsZoomed, LoadImageW, SM_CXICON, SM_CXSMICON, SW_RESTORE, SWP_FRAMECHANGED, SWP_NOACTIVATE,
    SWP_NOMOVE, SWP_NOSIZE, SWP_NOZORDER, SendMessageW, SetWindowLongW, SetWindowPlacement, SetWindowPos, ShowWindow,
    WINDOWPLACEMENT, WINDOWPOS, WM_SETICON, WS_CAPTION, WS_THICKFRAME,
};

use crate::platform::desktop::{Desktop, Size};
use crate::platform::system::WindowState;

const BORDER_STYLES: i32 = (WS_CAPTION | WS_THICKFRAME) as i32;
/// The number of the icon among the program's resources.
const ICON_RESOURCE: usize = 1;

/// The main screen, on which the window opens.
pub fn desktop() -> Option<Desktop> {
    // SAFETY: neither call takes a pointer.
    let (monitor, dots) = unsafe { (MonitorFromPoint(POINT::default(), MONITOR_DEFAULTTOPRIMARY), GetDpiForSystem()) };
    let screen = screen(monitor)?;
    Some(Desktop::new(size_of_area(screen.rcMonitor), Some(size_of_area(screen.rcWork)), Some(dots as f32)))
}

fn screen(monitor: HMONITOR) -> Option<MONITORINFO> {
    let mut screen = MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
    // SAFETY: `screen` is as large as it says.
    (unsafe { GetMonitorInfoW(monitor, &mut screen) } != 0).then_some(screen)
}

fn size_of_area(area: RECT) -> Size {
    (area.right.abs_diff(area.left), area.bottom.abs_diff(area.top))
}

#[derive(Clone, Copy)]
pub struct Frame(pub HWND);

impl Frame {
    pub fn state(self) -> WindowState {
        // SAFETY: it takes no pointer.
        let is_maximised = unsafe { IsZoomed(self.0) } != 0;
        WindowState { is_fullscreen: self.style() & BORDER_STYLES == 0, is_maximised }
    }

    pub fn is_in_front(self) -> bool {
        // SAFETY: it takes nothing.
        self.0 == unsafe { GetForegroundWindow() }
    }

    fn style(self) -> i32 {
        // SAFETY: it takes no pointer.
        unsafe { GetWindowLongW(self.0, GWL_STYLE) }
    }

    fn set_style(self, style: i32) {
        // SAFETY: a style is plain bits.
        unsafe { SetWindowLongW(self.0, GWL_STYLE, style) };
    }

    fn screen(self) -> Option<MONITORINFO> {
        // SAFETY: it takes no pointer.
        screen(unsafe { MonitorFromWindow(self.0, MONITOR_DEFAULTTONEAREST) })
    }

    fn area(self) -> RECT {
        let mut area = RECT::default();
        // SAFETY: it writes one rectangle.
        unsafe { GetWindowRect(self.0, &mut area) };
        area
    }

    pub fn move_to(self, area: RECT) {
        let (width, height) = size_of_area(area);
        let flags = SWP_NOZORDER | SWP_NOACTIVATE | SWP_FRAMECHANGED;
        // SAFETY: with these flags, the null window is not used.
        unsafe { SetWindowPos(self.0, ptr::null_mut(), area.left, area.top, width as i32, height as i32, flags) };
    }

    /// The size of the window, with its border, around a picture of this size.
    pub fn around(self, (width, height): Size) -> POINT {
        let mut area = RECT { left: 0, top: 0, right: width as i32, bottom: height as i32 };
        // SAFETY: it changes one rectangle.
        unsafe { AdjustWindowRectExForDpi(&mut area, self.style() as u32, false.into(), 0, GetDpiForWindow(self.0)) };
        POINT { x: area.right - area.left, y: area.bottom - area.top }
    }

    /// Gives the picture this size, in the middle of its screen, with the title bar in reach.
    pub fn resize(self, size: Size) {
        if self.state().is_maximised {
            // SAFETY: it takes no pointer.
            unsafe { ShowWindow(self.0, SW_RESTORE) };
        }
        let Some(MONITORINFO { rcWork: room, .. }) = self.screen() else { return };
        let POINT { x: width, y: height } = self.around(size);
        let left = room.left.midpoint(room.right - width).max(room.left);
        let top = room.top.midpoint(room.bottom - height).max(room.top);
        self.move_to(RECT { left, top, right: left + width, bottom: top + height });
    }

    /// Gives what [`Self::leave_fullscreen`] needs.
    pub fn enter_fullscreen(self) -> Option<WINDOWPLACEMENT> {
        let screen = self.screen()?;
        let mut before = WINDOWPLACEMENT { length: size_of::<WINDOWPLACEMENT>() as u32, ..Default::default() };
        // SAFETY: `before` is as large as it says.
        unsafe { GetWindowPlacement(self.0, &mut before) };
        if self.state().is_maximised {
            // The taskbar stays above a maximized window.
            // SAFETY: it takes no pointer.
            unsafe { ShowWindow(self.0, SW_RESTORE) };
        }
        self.set_style(self.style() & !BORDER_STYLES);
        self.move_to(screen.rcMonitor);
        Some(before)
    }

    /// Amends a move or a resize that is about to happen, so that the window covers the screen that it ends up on.
    pub fn keep_covering(self, change: &mut WINDOWPOS) {
        let (keeps_place, keeps_size) = (change.flags & SWP_NOMOVE != 0, change.flags & SWP_NOSIZE != 0);
        if keeps_place && keeps_size {
            return;
        }
        let now = self.area();
        let (left, top) = if keeps_place { (now.left, now.top) } else { (change.x, change.y) };
        let (width, height) =
            if keeps_size { (now.right - now.left, now.bottom - now.top) } else { (change.cx, change.cy) };
        let area = RECT { left, top, right: left + width, bottom: top + height };
        // A window that is being minimized goes far from any screen, and must be let go.
        // SAFETY: it reads one rectangle.
        let Some(screen) = screen(unsafe { MonitorFromRect(&area, MONITOR_DEFAULTTONULL) }) else { return };
        let RECT { left, top, right, bottom } = screen.rcMonitor;
        (change.x, change.y, change.cx, change.cy) = (left, top, right - left, bottom - top);
        change.flags &= !(SWP_NOMOVE | SWP_NOSIZE);
    }

    /// Places the window where it is. Only then does Windows draw a new border, or fullscreen follow a changed screen.
    pub fn refit(self) {
        self.move_to(self.area());
    }

    pub fn leave_fullscreen(self, before: &WINDOWPLACEMENT) {
        self.set_style(self.style() | BORDER_STYLES);
        // SAFETY: it reads one placement.
        unsafe { SetWindowPlacement(self.0, before) };
        self.refit();
    }

    /// Uses the program's icon, which has a picture of its own for each small size.
    pub fn show_icon(self) {
        for (kind, metric) in [(ICON_SMALL, SM_CXSMICON), (ICON_BIG, SM_CXICON)] {
            // SAFETY: the null module is the program, and Windows takes a name below 65,536 for a number. The icon is
            // never freed, and a null one means none.
            unsafe {
                let side = GetSystemMetrics(metric);
                let name = ptr::without_provenance(ICON_RESOURCE);
                let icon = LoadImageW(GetModuleHandleW(ptr::null()), name, IMAGE_ICON, side, side, 0);
                SendMessageW(self.0, WM_SETICON, kind as usize, icon as isize);
            }
        }
    }
}
