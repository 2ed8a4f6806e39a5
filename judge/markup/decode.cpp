#include "markup/decode.h"

#include <iconv.h>

#include <algorithm>
#include <cstdint>
#include <cstring>

#include "base/error.h"
#include "base/escape.h"
#include "base/lists.h"
#include "markup/vocabulary.h"

namespace tckit {
namespace {

using namespace std::string_view_literals;

struct Encoding {
    std::string_view mark;
    const char* name;
    std::size_t unit;  // in bytes
};

// UTF-32LE comes first, because its mark begins with that of UTF-16LE.
constexpr Encoding marked_encodings[] = {{"\xFF\xFE\0\0"sv, "UTF-32LE", 4},
                                         {"\0\0\xFE\xFF"sv, "UTF-32BE", 4},
                                         {"\xFF\xFE", "UTF-16LE", 2},
                                         {"\xFE\xFF", "UTF-16BE", 2}};

struct Substitute {
    std::string_view found;
    std::string_view plain;
};

constexpr Substitute invisible_characters[] = {
    {"\u00A0", " "}, {"\u2002", " "}, {"\u2003", " "},  {"\u2007", " "},  {"\u2009", " "},
    {"\u202F", " "}, {"\u3000", " "}, {"\u0085", "\n"}, {"\u2028", "\n"}, {"\u2029", "\n"},
    {"\uFEFF", ""},  {"\u200B", ""},  {"\u200E", ""},   {"\u2060", ""},   {"\u00AD", ""}};

// A unit that is no character becomes U+FFFD.
std::string converted(std::string_view bytes, const Encoding& from) {
    std::string out(4 * (bytes.size() / from.unit + 1), '\0');
    iconv_t handle = iconv_open("UTF-8", from.name);
    if (reinterpret_cast<std::intptr_t>(handle) == -1)
        throw Error(std::string("this system cannot read ") + from.name + "; save the file as UTF-8");
    char* in = const_cast<char*>(bytes.data());  // iconv only reads it
    char* end = out.data();
    std::size_t room = out.size();
    for (std::size_t left = bytes.size(); left > 0 && iconv(handle, &in, &left, &end, &room) == scan::npos;) {
        end = std::copy_n("\uFFFD", 3, end);
        room -= 3;
        in += std::min(from.unit, left);
        left -= std::min(from.unit, left);
    }
    iconv_close(handle);
    out.erase(scan::span(out.data(), end).size());
    return out;
}

bool is_all_ascii(std::string_view bytes) {
    std::uint64_t bits = 0;
    for (std::uint64_t word = 0; bytes.size() >= sizeof word; bytes.remove_prefix(sizeof word)) {
        std::memcpy(&word, bytes.data(), sizeof word);
        bits |= word;
    }
    return (bits & 0x8080808080808080) == 0 && every_item(bytes, scan::is_ascii);
}

// Each byte that is no part of a UTF-8 character is one of Windows-1252.
std::string with_lone_bytes_converted(std::string_view bytes) {
    std::string text;
    for (std::string characters[256];; bytes.remove_prefix(1)) {
        std::size_t valid = 0;
        for (std::size_t length = 1; valid < bytes.size() && length != 0; valid += length)
            length = scan::is_ascii(bytes[valid]) ? 1 : utf8_length(bytes.substr(valid));
        text += scan::take_front(bytes, valid);
        if (bytes.empty()) return text;
        std::string& character = characters[static_cast<unsigned char>(bytes.front())];
        if (character.empty()) character = converted(bytes.substr(0, 1), {"", "WINDOWS-1252", 1});
        text += character;
    }
}

// Without a mark, UTF-16 shows in the zero halves of its ASCII characters.
bool is_bare_utf16(std::string_view bytes, std::size_t high_half) {
    const std::size_t units = std::min<std::size_t>(bytes.size() / 2, 512);
    std::size_t ascii = 0;
    for (std::size_t i = 0; i < units; ++i) {
        const char low = bytes[2 * i + 1 - high_half];
        if (bytes[2 * i + high_half] == '\0' && (low >= ' ' || scan::is_space(low))) ++ascii;
    }
    return 2 * ascii > units;
}

}  // namespace

std::string utf8_of(unsigned code) {
    if (code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF)) return "\uFFFD";
    if (code < 0x80) return {static_cast<char>(code)};
    const unsigned trailing = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    std::string out(1, static_cast<char>((0xFF80U >> trailing) | (code >> (6 * trailing))));
    for (unsigned i = trailing; i-- > 0;) out += static_cast<char>(0x80 | ((code >> (6 * i)) & 0x3F));
    return out;
}

std::string as_utf8(std::string_view bytes) {
    for (const Encoding& encoding : marked_encodings)
        if (scan::take_prefix(bytes, encoding.mark)) return converted(bytes, encoding);
    if (is_bare_utf16(bytes, 1)) return converted(bytes, {"", "UTF-16LE", 2});
    if (is_bare_utf16(bytes, 0)) return converted(bytes, {"", "UTF-16BE", 2});
    scan::take_prefix(bytes, "\uFEFF");
    return is_all_ascii(bytes) ? std::string(bytes) : with_lone_bytes_converted(bytes);
}

std::string_view plain_form_of(std::string_view character) {
    for (const Substitute& substitute : invisible_characters)
        if (character == substitute.found) return substitute.plain;
    return character;
}

std::string decode(const std::string& name, std::string_view bytes) {
    std::string text = as_utf8(bytes);
    if (text.find('\0') != scan::npos)
        throw Error(printable_line(name) + ": this is a binary file, not text");
    if (text.ends_with('\x1A')) text.pop_back();  // the end-of-file mark of DOS
    if (is_all_ascii(text) && text.find('\r') == scan::npos) return text;

    // No plain form is longer than what it replaces, so the text is cleaned in place.
    char* out = text.data();
    for (std::string_view rest = text; !rest.empty();) {
        if (scan::is_ascii(rest.front()) && rest.front() != '\r') {
            *out++ = rest.front();
            rest.remove_prefix(1);
        } else if (!take_one_of(rest, {"\r\r\n", "\r\n", "\r"})
                        .empty()) {  // the first is CRLF converted twice
            *out++ = '\n';
        } else {
            for (const char c : plain_form_of(scan::take_character(rest))) *out++ = c;
        }
    }
    text.resize(scan::span(text.data(), out).size());
    return text;
}

}  // namespace tckit
