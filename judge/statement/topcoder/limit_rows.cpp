#include "statement/topcoder/topcoder.h"

#include "base/scan.h"

namespace tckit {
namespace {

TextFault unreadable_row(std::string_view place, const std::string& cause) {
    return {place, cause + "; write it as `Time limit: 3 s`, `Memory limit: 1024 MB` or `Stack limit: 8 MB`"};
}

// With no unit, the 3 of "3 hours" is not 3 seconds.
bool ends_limit_row(std::string_view rest, bool has_unit) {
    if (!rest.empty() && !scan::is_space(rest.front()) &&
        !scan::is_one_of(scan::peek_mark(rest), ",.;)]|/(*"))
        return false;
    rest = rest.substr(0, 64);
    rest = scan::take_line(rest);
    skip_links(rest);
    return has_unit || !scan::is_letter(scan::at(rest)) || take_limit(rest);
}

// Under no heading, only what is plainly a limit is a row. `has_number` is said of the row's first line.
bool take_limit_row(std::string_view& text, bool is_headed, bool has_number, LimitSizes& sizes) {
    std::string_view rest = text;
    std::optional<LimitPhrase> row = take_limit(rest);
    if (!row) row = take_amount(rest);
    if (!row || (row->number == nullptr && !row->is_row && !(row->says_limit && has_number))) return false;
    if (!is_headed && !row->says_limit && !(row->has_unit && row->is_likely())) return false;
    const std::string title = limit_titles[row->limit];
    if (row->number == nullptr) throw unreadable_row(text, "this " + title + " has no size that can be read");
    if (!row->size || !ends_limit_row(rest, row->has_unit))
        throw TextFault(row->number, "this cannot be a " + title);
    if (std::optional<double>& size = sizes[row->limit]; !row->is_placeholder()) {
        if (size && size != row->size)
            throw TextFault(text, "a second " + title + ", which differs from the first");
        size = row->size;
    }
    text = rest;
    return true;
}

// A row's size may be on the line below its name, and one line may hold several rows.
bool take_limit_rows(std::string_view& text, std::string_view first_line, bool is_headed, LimitSizes& sizes) {
    const bool has_number = first_line.find_first_of("0123456789") != scan::npos;
    if (!take_limit_row(text, is_headed, has_number, sizes)) return false;
    for (std::string_view rest = scan::take_line(text); skip_links(rest), !rest.empty();) {
        if (take_limit_row(rest, is_headed, false, sizes)) continue;
        if (scan::is_digit(rest.front())) throw unreadable_row(rest, "this number is part of no limit");
        if (scan::take_word(rest).empty()) scan::take_character(rest);
    }
    return true;
}

}  // namespace

LimitSizes read_limit_rows(const std::vector<std::string_view>& sections,
                           std::vector<std::string_view>& others) {
    LimitSizes sizes;
    bool is_headed = false;  // the first section need not be
    for (std::string_view section : sections) {
        for (bool in_others = false; !section.empty();) {
            std::string_view line = scan::take_line(section);
            if (std::string_view rest = scan::trim(line);
                scan::take_prefix(rest, "- "), scan::take_phrase(rest, "(be sure your method is public)"))
                line = rest;
            std::string_view words = scan::trim(line);
            skip_links(words);
            is_headed = is_headed || !scan::find_phrase(line, "limits").empty();
            if (is_filler(words) || loose_heading_of(line) == Heading::Limits) continue;
            if (std::string_view rest = scan::span(words.data(), scan::end_of(section));
                take_limit_rows(rest, words, is_headed, sizes)) {
                section = rest;
                in_others = false;
                continue;
            }
            if (is_headed && !words.ends_with('.') && !in_others && has_amount(words))
                throw unreadable_row(words, "this is no limit that can be read");
            if (!in_others) others.push_back(line);
            others.back() = scan::span(others.back().data(), scan::end_of(line));
            in_others = true;
        }
        is_headed = true;
    }
    return sizes;
}

}  // namespace tckit
