#include "base/escape.h"

#include <algorithm>

namespace tckit {
namespace {

unsigned byte_at(std::string_view text, std::size_t index) {
    return static_cast<unsigned char>(text[index]);
}

void append_hex(std::string& out, std::string_view prefix, unsigned byte) {
    constexpr std::string_view digits = "0123456789abcdef";
    out += prefix;
    out += digits[byte >> 4];
    out += digits[byte & 15];
}

// C0, DEL and C1: a terminal may act on any of them.
bool is_control(std::string_view character) {
    const unsigned lead = byte_at(character, 0);
    return lead < 0x20 || lead == 0x7F || (lead == 0xC2 && byte_at(character, 1) < 0xA0);
}

std::string escape_controls(std::string_view text, std::string_view kept) {
    std::string out;
    out.reserve(text.size());
    while (!text.empty()) {
        const std::size_t length = utf8_length(text);
        const std::string_view character = text.substr(0, std::max<std::size_t>(length, 1));
        if (length != 0 && (!is_control(character) || kept.find(character) != std::string_view::npos)) {
            out += character;
        } else {
            for (std::size_t i = 0; i < character.size(); ++i) append_hex(out, "\\x", byte_at(character, i));
        }
        text.remove_prefix(character.size());
    }
    return out;
}

}  // namespace

std::size_t utf8_length(std::string_view text) {
    if (text.empty()) return 0;
    const unsigned lead = byte_at(text, 0);
    if (lead < 0x80) return 1;
    if (lead < 0xC2 || lead > 0xF4) return 0;
    const std::size_t length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    if (text.size() < length) return 0;
    // RFC 3629: the second byte's range rules out overlong forms, surrogates and values past U+10FFFF.
    const unsigned low = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
    const unsigned high = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
    if (byte_at(text, 1) < low || byte_at(text, 1) > high) return 0;
    for (std::size_t i = 2; i < length; ++i)
        if ((byte_at(text, i) & 0xC0) != 0x80) return 0;
    return length;
}

std::string printable(std::string_view text) {
    return escape_controls(text, "\n\t");
}

std::string printable_line(std::string_view text) {
    return escape_controls(text, "");
}

std::string json_string(std::string_view text) {
    std::string out = "\"";
    while (!text.empty()) {
        const std::size_t length = utf8_length(text);
        const std::string_view character = text.substr(0, std::max<std::size_t>(length, 1));
        if (character == "\n") {
            out += "\\n";
        } else if (length == 0 || is_control(character)) {
            append_hex(out, "\\u00", byte_at(character, character.size() - 1));
        } else {
            if (character == "\"" || character == "\\") out += '\\';
            out += character;
        }
        text.remove_prefix(character.size());
    }
    return out + '"';
}

std::string shell_word(std::string_view text) {
    constexpr std::string_view plain =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+./:,";
    if (!text.empty() && text.find_first_not_of(plain) == std::string_view::npos) return std::string(text);
    const bool needs_escapes = printable_line(text) != text;
    std::string out;
    for (const char c : text) {
        if (needs_escapes && (c == '\'' || c == '\\')) out += '\\';
        if (!needs_escapes && c == '\'') out += "'\\'";
        out += c;
    }
    return needs_escapes ? "$'" + printable_line(out) + '\'' : '\'' + out + '\'';
}

}  // namespace tckit
