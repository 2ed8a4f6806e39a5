#include "report/terminal.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <cstring>

#include "base/error.h"
#include "base/escape.h"
#include "base/scan.h"
#include "process/command.h"
#include "process/interrupt.h"

namespace tckit {
namespace {

bool progress_is_shown = false;

bool is_capable_terminal(int fd) {
    return isatty(fd) != 0 && environment_variable("TERM") != "dumb";
}

bool write_all(int fd, std::string_view text) {
    while (!text.empty()) {
        const ssize_t count = write(fd, text.data(), text.size());
        if (count >= 0) text.remove_prefix(static_cast<std::size_t>(count));
        if (count < 0 && errno == EAGAIN) usleep(1000);
        if (count < 0 && errno != EAGAIN) return false;
    }
    return true;
}

}  // namespace

Style Style::of(int fd) {
    return Style(is_capable_terminal(fd) && environment_variable("NO_COLOR").empty());
}

std::string Style::as(Verdict verdict, std::string_view text) const {
    return verdict == Verdict::AC ? good(text) : is_failure(verdict) ? bad(text) : notable(text);
}

std::string Style::paint(std::string_view code, std::string_view text) const {
    if (!colour_ || text.empty()) return std::string(text);
    return "\033[" + std::string(code) + "m" + std::string(text) + "\033[0m";
}

std::size_t width_of(std::string_view text) {
    return scan::count_characters(text);
}

std::string padded(std::string_view text, std::size_t width) {
    return std::string(text).append(width - std::min(width, width_of(text)), ' ');
}

std::string right_aligned(std::string_view text, std::size_t width) {
    return std::string(width - std::min(width, width_of(text)), ' ').append(text);
}

void print(std::string_view text) {
    show_progress("");
    if (write_all(STDOUT_FILENO, text)) return;
    const int cause = errno;
    throw_if_interrupted();  // a closed pipe is no error
    throw Error(std::string("cannot write the output: ") + std::strerror(cause));
}

void print_aside(std::string_view text) {
    show_progress("");
    write_all(STDERR_FILENO, text);
}

void warn(const std::string& message) {
    print_aside(Style::of(STDERR_FILENO).notable("warning: ") + printable(message) + "\n");
}

void complain(const std::string& message) {
    print_aside(Style::of(STDERR_FILENO).bad("error: ") + printable(message) + "\n");
}

void show_progress(const std::string& status) {
    static const bool possible = is_capable_terminal(STDERR_FILENO);
    static std::chrono::steady_clock::time_point shown_at;
    static std::string shown_stage;  // a status up to its first number; a new stage always shows
    const std::string stage = status.substr(0, status.find_first_of("0123456789", status.find(' ')));
    const bool too_soon = progress_is_shown && stage == shown_stage &&
                          std::chrono::steady_clock::now() - shown_at < std::chrono::milliseconds(50);
    if (!possible || (status.empty() ? !progress_is_shown : too_soon)) return;
    shown_stage = stage;
    winsize size{};
    const bool sized = ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
    write_all(STDERR_FILENO, "\r\033[K" + printable_line(status.substr(0, sized ? size.ws_col - 1U : 79U)));
    progress_is_shown = !status.empty();
    shown_at = std::chrono::steady_clock::now();
}

}  // namespace tckit
