#include "statement/limits.h"

#include "base/scan.h"
#include "statement/limit_phrase.h"
#include "statement/lines.h"

namespace tckit {
namespace {

constexpr std::string_view row_advice =
    "write it as `Time limit: 3 s`, `Memory limit: 1024 MB` or `Stack limit: 8 MB`";

bool has_digit(std::string_view line) {
    return line.find_first_of("0123456789") != scan::npos;
}

class LimitRowReader {
public:
    explicit LimitRowReader(const Document& document) : document_(document) {}

    void read(std::string_view section) {
        for (bool in_others = false; !section.empty();) {
            std::string_view below = section;
            std::string_view line = scan::take_line(below);
            if (std::string_view rest = scan::trim(line);
                scan::take_prefix(rest, "- "), scan::take_phrase(rest, "(be sure your method is public)"))
                line = rest;
            std::string_view words = scan::trim(line);
            skip_links(words);
            is_headed_ = is_headed_ || !scan::find_phrase(line, "limits").empty();
            section = scan::span(words.data(), scan::end_of(section));
            if (is_filler(words) || loose_heading_of(line) == Heading::Limits) {
                section = below;
            } else if (take_rows(section, words)) {
                in_others = false;
            } else {
                if (is_headed_ && !words.ends_with('.') && !in_others && has_amount(words))
                    refuse(words.data(), "this is no limit that can be read");
                if (!in_others) rows_.others.push_back(line);
                rows_.others.back() = scan::span(rows_.others.back().data(), scan::end_of(line));
                section = below;
                in_others = true;
            }
        }
        is_headed_ = true;
    }

    LimitRows rows() && { return std::move(rows_); }

private:
    [[noreturn]] void refuse(const char* place, const std::string& cause) const {
        throw document_.error_at(place, cause + "; " + std::string(row_advice));
    }

    // A row's size may be on the line below its name, and one line may hold several rows.
    bool take_rows(std::string_view& text, std::string_view first_line) {
        if (!take_row(text, has_digit(first_line))) return false;
        std::string_view rest = scan::take_line(text);
        while (skip_links(rest), !rest.empty()) {
            if (take_row(rest, false)) continue;
            if (scan::is_digit(rest.front())) refuse(rest.data(), "this number is part of no limit");
            if (scan::take_word(rest).empty()) scan::take_character(rest);
        }
        return true;
    }

    bool take_row(std::string_view& text, bool has_number) {
        std::string_view rest = text;
        std::optional<LimitPhrase> row = take_limit(rest);
        if (!row) row = take_amount(rest);
        if (!row || (row->number == nullptr && !row->is_row && !(row->says_limit && has_number)))
            return false;
        if (!is_headed_ && !row->says_limit && !(row->has_unit && row->is_likely())) return false;
        if (row->number == nullptr)
            refuse(text.data(), "this " + name_of(row->limit) + " has no size that can be read");
        if (!row->size || !ends_row(rest, row->has_unit))
            throw document_.error_at(row->number, "this cannot be a " + name_of(row->limit));
        if (!row->is_placeholder()) record(row->limit, *row->size, text.data());
        text = rest;
        return true;
    }

    // With no unit, the 3 of "3 hours" is not 3 seconds.
    static bool ends_row(std::string_view rest, bool has_unit) {
        if (!rest.empty() && !scan::is_space(rest.front()) &&
            !scan::is_one_of(scan::peek_mark(rest), ",.;)]|/(*"))
            return false;
        rest = rest.substr(0, 64);
        rest = scan::take_line(rest);
        skip_links(rest);
        return has_unit || !scan::is_letter(scan::at(rest)) || take_limit(rest);
    }

    void record(Limit limit, double size, const char* place) {
        const std::optional<double> earlier = size_in(rows_.limits, limit);
        set_limit(rows_.limits, limit, size);
        if (earlier && earlier != size_in(rows_.limits, limit))
            throw document_.error_at(place, "a second " + name_of(limit) + ", which differs from the first");
    }

    const Document& document_;
    LimitRows rows_;
    bool is_headed_ = false;  // the first section need not be
};

}  // namespace

LimitRows read_limit_rows(const Document& document, const std::vector<std::string_view>& sections) {
    LimitRowReader reader(document);
    for (const std::string_view section : sections) reader.read(section);
    return std::move(reader).rows();
}

}  // namespace tckit
