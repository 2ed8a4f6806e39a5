#include "process/command.h"

#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <string_view>

#include "process/interrupt.h"

namespace tckit {

CommandResult run_command(const Words& words, const Words& environment, const CommandLimits& limits) {
    Pipe output = make_pipe(Reads::DoNotBlock);
    Child child({.words = words,
                 .environment = environment,
                 .descriptors = {-1, output.writing.get(), output.writing.get()},
                 .cpu_s = limits.cpu_s,
                 .memory_mb = limits.memory_mb,
                 .file_mb = limits.file_mb});
    output.writing = Descriptor();

    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(limits.wall_s);
    Capture capture(128 << 10);
    pollfd waited = {output.reading.get(), POLLIN, 0};
    while (!child.has_ended()) {
        throw_if_interrupted();
        if (std::chrono::steady_clock::now() > deadline) return {false, true, capture.text()};
        // The pipe closes a moment before the process ends, or never if it left a daemon behind.
        if (poll(&waited, 1, 20) > 0 && !capture.read_from(waited.fd)) child.ends_within(0.02);
    }
    throw_if_interrupted();
    capture.drain(waited.fd);
    return {child.wait() == 0, false, capture.text()};
}

bool run_in_foreground(Launch launch) {
    launch.own_group = false;
    Child child(launch);
    const auto previous = std::signal(SIGINT, SIG_IGN);
    while (!child.ends_within(0.05) && !is_interrupted()) continue;
    std::signal(SIGINT, previous);
    child.send(SIGTERM);  // if it is still there, we have been told to end
    const int status = child.wait_at_most(2);
    throw_if_interrupted();
    return status == 0;
}

Words split_words(std::string_view text) {
    Words words;
    bool in_word = false;
    char quote = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        if (quote == 0 && (c == ' ' || c == '\t' || c == '\n')) {
            in_word = false;
            continue;
        }
        if (!std::exchange(in_word, true)) words.emplace_back();
        if (c == quote) {
            quote = 0;
        } else if (quote == 0 && (c == '"' || c == '\'')) {
            quote = c;
        } else {
            words.back() += c == '\\' && quote != '\'' && i + 1 < text.size() ? text[++i] : c;
        }
    }
    return words;
}

Words command_words(const std::string& text) {
    return find_program(text).empty() ? split_words(text) : Words{text};
}

std::string environment_variable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

// The XDG specification says to ignore a relative path.
std::string xdg_folder(const char* variable, const std::string& fallback) {
    if (environment_variable(variable).starts_with('/')) return environment_variable(variable) + "/tckit";
    const std::string home = environment_variable("HOME");
    return home.starts_with('/') ? home + "/" + fallback + "/tckit" : "";
}

bool Capture::read_from(int fd) {
    char block[1 << 16];
    const ssize_t count = read(fd, block, sizeof block);
    if (count <= 0) return false;
    const std::string_view bytes(block, static_cast<std::size_t>(count));
    const std::size_t for_head = std::min(bytes.size(), kept_ - head_.size());
    total_ += bytes.size();
    head_ += bytes.substr(0, for_head);
    tail_ += bytes.substr(for_head);
    if (tail_.size() > 2 * kept_) tail_.erase(0, tail_.size() - kept_);
    return true;
}

// A pipe holds at most 1 MiB. The bound is for a stray writer that we could not kill.
void Capture::drain(int fd) {
    for (int reads = 0; reads < 16 && read_from(fd);) ++reads;
}

std::string Capture::text() const {
    if (!has_left_out()) return head_ + tail_;
    return head_ + "\n[" + std::to_string(total_ - 2 * kept_) + " bytes left out]\n" +
           tail_.substr(tail_.size() - kept_);
}

}  // namespace tckit
