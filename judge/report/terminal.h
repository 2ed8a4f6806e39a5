// Standard output and error. Text that a user wrote must be made printable before it gets here.
#pragma once

#include <string>
#include <string_view>

#include "verdict/verdict.h"

namespace tckit {

// Colours text, or leaves it alone.
class Style {
public:
    explicit Style(bool colour) : colour_(colour) {}

    // Colour only on a terminal, and without NO_COLOR.
    static Style of(int fd);

    std::string bold(std::string_view text) const { return paint("1", text); }
    std::string dim(std::string_view text) const { return paint("2", text); }
    std::string bad(std::string_view text) const { return paint("1;31", text); }
    std::string good(std::string_view text) const { return paint("32", text); }
    std::string notable(std::string_view text) const { return paint("33", text); }
    std::string as(Verdict verdict, std::string_view text) const;

private:
    std::string paint(std::string_view code, std::string_view text) const;

    bool colour_;
};

// The columns that printable text takes, and the text with spaces added up to a width.
std::size_t width_of(std::string_view text);
std::string padded(std::string_view text, std::size_t width);
std::string right_aligned(std::string_view text, std::size_t width);

// Each of these first removes the progress line. `print` throws Error if the text cannot be written.
void print(std::string_view text);
void print_aside(std::string_view text);  // to standard error

// These two make their message printable.
void warn(const std::string& message);
void complain(const std::string& message);

// A line on standard error that each call replaces, if that is a terminal. "" removes it.
void show_progress(const std::string& status);

}  // namespace tckit
