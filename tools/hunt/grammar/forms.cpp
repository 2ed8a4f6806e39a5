// The format that a quoted template such as "<name> <x>:<y>" stands for.
#include <algorithm>

#include "base/scan.h"
#include "base/strings.h"
#include "hunt/grammar/meaning.h"

namespace tckit::grammar {
namespace {

using Kind = Format::Kind;

constexpr std::size_t most_fields = 40;

bool all_contain(const Samples& samples, std::string_view part) {
    return !samples.empty() &&
           every_item(samples, [&](const std::string& text) { return contains(text, part); });
}

void append_literal(Format& sequence, std::string_view text) {
    if (sequence.parts.empty() || sequence.parts.back().kind != Kind::Literal)
        sequence.parts.push_back({Kind::Literal});
    sequence.parts.back().text += text;
}

// Fields are in angle brackets, or else they are the words that the examples do not repeat.
Format sequence_in(std::string_view text, const Samples& samples) {
    const bool is_angled = contains(text, "<") && text.find('>', text.find('<')) != scan::npos;
    Format sequence{Kind::Sequence};
    while (!text.empty()) {
        const bool opens = is_angled ? text[0] == '<' && contains(text, ">") : scan::is_letter(text[0]);
        const std::string_view piece = !opens      ? scan::take_front(text, 1)
                                       : is_angled ? scan::take_front(text, text.find('>') + 1)
                                                   : scan::take_word(text);
        if (opens && (is_angled || piece.size() == 1 || !all_contain(samples, piece))) {
            sequence.parts.push_back(
                {.name = std::string(is_angled ? piece.substr(1, piece.size() - 2) : piece)});
        } else {
            append_literal(sequence, piece == "_" && !any_contains(samples, "_") ? " " : piece);
        }
    }
    require(!sequence.parts.empty() && sequence.parts.size() <= most_fields);
    return sequence.parts.size() == 1 ? sequence.parts[0] : sequence;
}

// In "cr" and "HHMM", each run of a letter is a field of that width.
Format runs_form(std::string_view text, const Samples& samples) {
    require(!samples.empty() &&
            every_item(samples, [&](const std::string& sample) { return sample.size() == text.size(); }));
    Format sequence{Kind::Sequence};
    while (!text.empty()) {
        const std::string_view run =
            scan::take_front(text, std::min(text.find_first_not_of(text[0]), text.size()));
        sequence.parts.push_back({.name = std::string(run), .lengths = {run.size(), run.size()}});
    }
    return sequence;
}

// "T1,C1 T2,C2 ... TN,CN" is a list of "T,C". In "NAME P1 ... PN", the list has a head.
Format list_form(std::string_view before) {
    const std::size_t end = before.find_last_not_of(" ,;");
    require(end != scan::npos && end + 1 < before.size());
    const std::string separator(before.substr(end + 1));
    const std::size_t head = before.rfind(separator, before.find_first_of("0123456789"));
    if (head != scan::npos) {
        Format sequence = sequence_in(before.substr(0, head + separator.size()), {});
        require(sequence.kind == Kind::Sequence);
        sequence.parts.push_back(list_form(before.substr(head + separator.size())));
        return sequence;
    }
    Format item = sequence_in(before.substr(0, before.find(separator)), {});
    const auto drop_number = [](Format& field) {
        require(field.kind == Kind::Literal || (field.name.size() > 1 && scan::is_digit(field.name.back())));
        field.name.erase(field.name.find_last_not_of("0123456789_") + 1);
    };
    if (item.parts.empty()) drop_number(item);
    for (Format& field : item.parts) drop_number(field);
    return {.kind = Kind::List, .text = separator, .parts = {item}};
}

}  // namespace

bool any_contains(const Samples& samples, std::string_view part) {
    return any_item(samples, [&](const std::string& text) { return contains(text, part); });
}

Format template_form(std::string_view text, const Samples& samples) {
    if (contains(text, "...")) return list_form(text.substr(0, text.find("...")));
    Format form = sequence_in(text, samples);
    if (form.kind == Kind::Text && form.name == text) form = runs_form(text, samples);
    require(form.parts.size() > 1);
    return form;
}

// A form's first word tells which samples are its own.
Format choice_form(const std::vector<std::string>& texts, const Samples& samples) {
    Format choice{Kind::Choice};
    for (const std::string& text : texts) {
        const std::string first = text.substr(0, text.find(' '));
        Samples own = samples;
        std::erase_if(own,
                      [&](const std::string& sample) { return sample.substr(0, sample.find(' ')) != first; });
        Format form = sequence_in(text, own);
        if (!own.empty() && !form.parts.empty() && form.parts[0].name == first)
            form.parts[0] = {.kind = Kind::Literal, .text = first};
        choice.parts.push_back(std::move(form));
    }
    return choice;
}

}  // namespace tckit::grammar
