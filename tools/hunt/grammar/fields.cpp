// The parts of a parameter, found by its format and by the names of its fields.

#include "base/scan.h"
#include "hunt/grammar/meaning.h"

namespace tckit::grammar {
namespace {

using Kind = Format::Kind;

void find_places(const Format& format, const std::function<bool(const Format&)>& test,
                 std::vector<Place>& found) {
    for (std::size_t at = format.is_concatenated() ? 1 : 0; at < format.parts.size(); ++at) {
        if (test(format.parts[at])) {
            found.push_back(format.parts[at].place);
        } else {
            find_places(format.parts[at], test, found);
        }
    }
}

// A copy of a page has ui for u_i.
std::string without_bars(std::string spelling) {
    std::erase(spelling, '_');
    return spelling;
}

}  // namespace

Referent inside(const Referent& whole, Place place, const Scope& scope) {
    return {descend(whole, scope.format_of(whole.value), place), whole.family};
}

Referents found_in(const Referent& whole, const Scope& scope,
                   const std::function<bool(const Format&)>& test) {
    std::vector<Place> places;
    find_places(scope.format_of(whole.value), test, places);
    Referents found;
    for (const Place place : places) found.push_back(inside(whole, place, scope));
    return found;
}

Referents list_items_in(const Referent& whole, const Scope& scope) {
    const auto is_list = [](const Format& format) { return format.kind == Kind::List; };
    Referents lists =
        is_list(scope.format_of(whole.value)) ? Referents{whole} : found_in(whole, scope, is_list);
    for (Referent& list : lists) list = inside(list, scope.format_of(list.value).parts[0].place, scope);
    return lists;
}

// "Tj" is the field T of "T1 T2 ... TN", and "amino acids" are <amino_acid>.
bool is_called(const Format& format, std::string spelling) {
    std::string name = format.name;
    for (std::string* text : {&name, &spelling})
        std::erase_if(*text, [](char c) { return scan::is_one_of(c, "<>_ -"); });
    if (name.empty() || spelling.empty()) return false;
    if (name.size() + 1 == spelling.size() && scan::is_one_of(spelling.back(), "ijk")) spelling.pop_back();
    return stem_of_word(name) == stem_of_word(spelling);
}

Referents fields_called(const std::string& spelling, const Referent& whole, const Scope& scope) {
    Referents exact = found_in(whole, scope, [&](const Format& format) {
        return format.name == spelling || "<" + format.name + ">" == spelling;
    });
    if (!exact.empty()) return exact;
    Referents alike =
        found_in(whole, scope, [&](const Format& format) { return is_called(format, spelling); });
    if (!alike.empty() || spelling.size() != 1) return alike;
    // In "nnn.nn", each n is a character.
    Referents runs = found_in(whole, scope, [&](const Format& format) {
        return format.is_string() && !format.name.empty() &&
               format.name.find_first_not_of(spelling) == scan::npos;
    });
    for (Referent& run : runs) static_cast<Term&>(run) = characters_of(run);
    return runs;
}

Referent whole_parameter(std::size_t which, const Scope& scope) {
    return {{parameter(scope.book.formats, which)}, scope.book.formats[which].place};
}

Referents fields_named(const std::string& spelling, const Referents& in_hand, const Scope& scope) {
    Referents found;
    for (std::size_t which = 0; which < scope.book.formats.size(); ++which) {
        const auto is_in_hand = [&](const Referent& member) {
            return mentions(member.value, [&](const Formula& part) {
                return part.op == Op::Parameter && part.which == which;
            });
        };
        if (!in_hand.empty() && !any_item(in_hand, is_in_hand)) continue;
        for (Referent& field : fields_called(spelling, whole_parameter(which, scope), scope))
            found.push_back(std::move(field));
    }
    for (Referent& field : found) field.is_field = true;
    return found;
}

Referents named(const Token& name, const Context& context) {
    const Scope& scope = context.scope;
    if (has_item(context.letters, name.spelling))
        return {{{index(index_for(name.spelling)) + constant(scope.origin)}}};
    const Referents& in_hand = context.it.empty() ? scope.known.subject : context.it;
    Referents near = in_hand.empty() ? Referents() : fields_named(name.spelling, in_hand, scope);
    const bool is_design = scope.book.signature.is_design();
    if (!near.empty() && !is_design && scope.format_of(near[0].value).name == name.spelling) return near;
    const Formats& formats = scope.book.formats;
    Referents found;
    for (std::size_t which = 0; which < formats.size(); ++which) {
        if (formats[which].name == name.spelling) found.push_back(whole_parameter(which, scope));
        // The constructor and any of the methods may each have a parameter of that name.
        const auto is_it = [&](const Format& format) { return format.name == name.spelling; };
        for (Referent& field :
             formats[which].is_calls() ? found_in(whole_parameter(which, scope), scope, is_it) : Referents())
            found.emplace_back(std::move(field)).is_field = true;
    }
    if (!found.empty()) return found;
    for (const Name& known : scope.known.names) {
        if (without_bars(known.spelling) != without_bars(name.spelling)) continue;
        Referent& meant = found.emplace_back(known.meant);
        const auto is_its = [&](const std::string& letter) { return index_for(letter) == known.letter; };
        if (any_item(context.letters, is_its)) {
            meant.value = substituted(std::move(meant.value), meant.loops.back().which, index(known.letter));
            meant.loops.pop_back();
        }
    }
    if (!found.empty()) return found;
    return near.empty() ? fields_named(name.spelling, {}, scope) : near;
}

// "A[0], ..., A[n-1]" or "P1, ..., Pn", by the first of them.
Referents series(const Syntax& syntax, const Context& context) {
    const Syntax& first = syntax[0];
    if (first.head == "nth") return parts({"element"}, first[2], context);
    if (first.head == "tuple") return referents({"points", {{"absent"}, first}}, context);
    std::string name = first.token.spelling;
    require(first.head == "name" && scan::is_digit(name.back()));
    name.erase(name.find_last_not_of("0123456789_") + 1);
    Referents fields = named({.spelling = name}, context);
    require(fields.size() == 1 && !fields[0].loops.empty());
    return {{{fields[0].value, {fields[0].loops.back()}}, fields[0].family}};
}

Referents strings_in(const Referent& whole, const Scope& scope) {
    if (!whole.value.is_path() || whole.value.op == Op::Character) return {};
    if (scope.format_of(whole.value).is_string()) return {whole};
    return found_in(whole, scope, [](const Format& format) { return format.is_string(); });
}

}  // namespace tckit::grammar
