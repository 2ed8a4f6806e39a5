// Which parts of the input a noun means: "the integers in A", "each road", "the last character".

#include "base/scan.h"
#include "hunt/grammar/meaning.h"

namespace tckit::grammar {
namespace {

using Kind = Format::Kind;

constexpr std::string_view character_nouns = "character/cell/square";
constexpr std::string_view element_nouns = "element/string/row/line/item";
constexpr std::string_view number_nouns = "integer/number/value/long/double";

constexpr std::string_view grid_names = "grid/matrix/mat/board";
// Any other noun may be the story's name for an element, but not these.
constexpr std::string_view derived_nouns =
    "letter/digit/column/prefix/suffix/substring/subset/subsequence/subarray/pair/triple/divisor/factor/bit/"
    "run/"
    "block/group/path/cycle/component/vowel/consonant/occurrence/answer/result/solution/way/term/sum/segment";

// "Each city in roads": the items of its list, or else its elements if these are single things.
Referents things_in(const Referent& whole, const Scope& scope) {
    const Format& format = scope.format_of(whole.value);
    if (Referents items = list_items_in(whole, scope); !items.empty() || format.kind != Kind::Array)
        return items;
    if (format.parts[0].kind == Kind::Text) return {};
    return {inside(whole, format.parts[0].place, scope)};
}

// Whether it is an array of strings that the examples show to be single words.
bool holds_words(const Format& format, const Scope& scope) {
    if (format.kind != Kind::Array || format.is_concatenated() || format.parts[0].kind != Kind::Text)
        return false;
    const Samples samples = scope.samples(format.parts[0].place);
    return !samples.empty() &&
           every_item(samples, [](const std::string& text) { return every_item(text, scan::is_letter); });
}

Referents numbers_in(const Referent& whole, const Context& context) {
    const Format& format = context.format_of(whole.value);
    if (format.is_number()) return {whole};
    if (whole.value.op == Op::Field && format.kind == Kind::Text && !format.name.empty())
        return {{{as_number(whole.value, context), whole.loops}, whole.family}};
    Referents found = found_in(whole, context.scope, [](const Format& part) { return part.is_number(); });
    if (!found.empty() || !context.scope.may_guess) return found;
    if (found = guessed_items("integer", whole, context); !found.empty()) return found;
    if (context.format_of(whole.value).is_concatenated()) return {};
    // Texts that no sentence has called numbers yet.
    found = found_in(whole, context.scope, [](const Format& part) { return part.kind == Kind::Text; });
    std::erase_if(found, [&](const Referent& text) {
        return context.scope.samples(text.value.place).empty() ||
               !context.scope.attempt([&] { as_number(text.value, context); });
    });
    return found;
}

Referents parts_called(const std::vector<Token>& words, const Referent& whole, const Context& context) {
    std::string all;
    for (const Token& word : words) all += word.spelling;
    for (const std::string& spelling : {all, words.back().spelling, words[0].spelling}) {
        const bool is_general =
            is_among(stem_of_word(spelling), number_nouns) || is_among(stem_of_word(spelling), element_nouns);
        if (spelling.empty() || (is_general && context.format_of(whole.value).kind != Kind::Record) ||
            whole.value.op == Op::Character)
            continue;
        if (Referents found = fields_called(spelling, whole, context.scope); !found.empty()) return found;
    }
    if (words.size() == 1) return parts_of(words[0].word, whole, context);
    // "tool names", of a list of names
    Referents items = list_items_in(whole, context.scope);
    if (items.empty() && words.back().word == "name") return guessed_items("word", whole, context);
    const bool is_its_name =
        items.size() == 1 && is_called(context.format_of(items[0].value), words.back().spelling);
    return is_its_name ? items : Referents();
}

// "each special integer", "all teams", "each box weight": a word of the noun names the parameter.
Referents parts_of_namesake(const std::vector<Token>& words, const Context& context) {
    const Formats& formats = context.formats();
    for (std::size_t which = 0; which < formats.size(); ++which) {
        const std::string& name = formats[which].name;
        if (name.size() < 3 || !is_slip_for(words[0].spelling, name) || words.size() > 2) continue;
        const Referent whole = whole_parameter(which, context.scope);
        const bool is_plural = stem_of_word(words[0].spelling).size() < words[0].spelling.size();
        if (words.size() == 1 && is_plural) return {whole};
        const std::string& last = words.back().word;
        if (Referents found = parts_of(last, whole, context); !found.empty()) return found;
        if (Referents found = is_among(last, derived_nouns) ? Referents() : things_in(whole, context.scope);
            !found.empty())
            return found;
        if (words.size() == 1 && formats[which].kind == Kind::Array && context.scope.may_guess)
            return parts_of("element", whole, context);
    }
    return {};
}

// Without "of A", a noun is a field's name, or belongs to what is in hand, or to the only parameter that has
// such.
Referents unplaced_parts(const std::vector<Token>& words, const Context& context) {
    const Scope& scope = context.scope;
    const std::string& noun = words.back().word;
    for (const Referent& whole : context.it) {
        if (Referents found = whole.value.is_path() ? parts_called(words, whole, context) : Referents();
            !found.empty())
            return found;
    }
    Token all;
    for (const Token& word : words) all.spelling += word.spelling.empty() ? word.word : word.spelling;
    if (Referents found =
            is_among(noun, number_nouns) && words.size() == 1 ? Referents() : named(all, context);
        !found.empty())
        return found;
    if (Referents found = parts_of_namesake(words, context); !found.empty()) return found;
    if (is_among(noun, "pair/row/column") && words.size() == 1) {
        Referents tables = referents({"input"}, context);
        std::erase_if(tables,
                      [&](const Referent& whole) { return scope.format_of(whole.value).type.depth != 2; });
        if (tables.size() == 1) return parts_of(noun, tables[0], context);
    }
    // A formula has it for a name.
    if (words[0].may_be_name && named(words[0], context).empty()) return {};
    const bool is_general =
        is_among(noun, number_nouns) || is_among(noun, element_nouns) || is_among(noun, character_nouns);
    if (!is_general || words.size() > 1) return {};
    Referents wholes, found;
    if (!scope.known.subject.empty() || !scope.topic.empty() || scope.book.formats.size() == 1)
        wholes = referents({"topic"}, {context.scope});
    for (Referent& whole : wholes) {
        // "each element will have ..., and each character ..."
        if (is_among(noun, element_nouns) && whole.value.op == Op::Item && whole.value[0].op == Op::Item)
            whole = whole_parameter(whole.value[0][0].which, scope);
        const bool is_that_already = is_among(noun, element_nouns) && !whole.loops.empty();
        for (Referent& part : is_that_already ? Referents{whole} : parts_of(noun, whole, context))
            found.push_back(std::move(part));
    }
    return found;
}

Formula position_in(const Syntax& position, const Formula& size, const Context& context) {
    if (position.head == "last") return size - 1;
    const bool is_ordinal = position.head == "number" && position.token.spelling.empty();
    if (position.head != "same-place")
        return amount(position, context) - constant(is_ordinal ? 0 : context.scope.origin);
    require(!context.it.empty() && context.it[0].value.operands.size() == 2);
    return context.it[0].value[1];
}

}  // namespace

std::string noun_text(const Syntax& noun) {
    std::string text;
    for (const Token& word : noun.leaves()) text += (text.empty() ? "" : " ") + word.word;
    return text;
}

// (several COUNT NOUN) is all the parameters of a kind, if there are that many.
Referents several(const Syntax& syntax, const Context& context) {
    const Syntax& count = syntax[0];
    const std::string word = noun_text(syntax[1]);
    const auto fits = [&](const Format& format, bool by_name) {
        if (by_name) return word.size() > 2 && stem_of_word(format.name).starts_with(word);
        const bool is_array = format.kind == Kind::Array;
        return is_among(word, "parameter/argument/input") ||
               (is_among(word, number_nouns) && format.is_number()) ||
               (word == "string" && (format.is_string() || (count.is_absent() && format.type.is_array() &&
                                                            format.type.is_text()))) ||
               (is_among(word, "array/sequence/list") && is_array && !format.is_calls()) ||
               (is_among(word, "grid/board/map/maze/matrix") && is_array && !format.parts[0].is_number());
    };
    for (const bool by_name : {true, false}) {
        Referents found;
        for (std::size_t which = 0; which < context.formats().size(); ++which) {
            if (fits(context.formats()[which], by_name))
                found.push_back(whole_parameter(which, context.scope));
        }
        if (count.is_absent() ? !found.empty() : count.token.number == found.size()) return found;
    }
    return {};
}

Referents parts_of(std::string_view noun, const Referent& given, const Context& context) {
    const bool is_cell = is_among(
        noun, given.value.op == Op::Item ? "integer/element/value/cell/member" : "character/cell/member");
    if (!given.down.empty() && !given.is_each && is_cell) return {{{given.value, given.down}, given.family}};
    if (given.value.op == Op::Character && noun == "character" && given.down.empty()) return {given};
    if (!given.value.is_path() || given.value.op == Op::Character) return {};
    const Scope& scope = context.scope;
    const Format& format = scope.format_of(given.value);
    Referent whole = given;
    if (whole.is_each) whole.loops.clear();
    whole.is_each = whole.is_field = false;
    const bool is_inner = noun == "part" || noun == "member";
    if (is_inner && format.is_concatenated())
        return parts_of(noun, inside(whole, format.parts[1].place, scope), context);
    if (noun == "member" && !list_items_in(whole, scope).empty()) return list_items_in(whole, scope);
    if (is_among(noun, "value/word") && holds_words(format, scope))
        return parts_of("element", whole, context);
    // The elements of a matrix are its cells, but those of other tables are their rows.
    const bool are_cells =
        is_among(noun, "member/cell") || (noun == "element" && is_among(format.name, grid_names));
    if (is_among(noun, number_nouns) || (are_cells && format.type.depth > 1 && format.type.is_integer())) {
        Referents numbers = numbers_in(whole, context);
        return numbers.empty() && noun == "value" ? things_in(whole, scope) : numbers;
    }
    if (noun == "word" && format.kind == Kind::Array && format.name == "words" &&
        format.parts[0].kind == Kind::Text && !format.parts[0].alphabet[' '])
        return parts_of("element", whole, context);
    if (noun == "word" && list_items_in(whole, scope).empty()) return guessed_items(noun, whole, context);
    if (format.kind == Kind::Integer && noun == "digit") return {{digits_in(whole), whole.family}};
    if (noun == "part" && format.kind == Kind::Sequence)
        return found_in(whole, scope, [](const Format& part) { return part.kind != Kind::Literal; });
    if (noun == "part" && format.kind == Kind::Numeral && whole.value.op != Op::Parameter &&
        whole.value[0].op != Op::Parameter)
        return {whole};
    if (noun == "column" && format.kind == Kind::Array &&
        (format.parts[0].kind == Kind::Text || format.type.depth == 2)) {
        const Term rows = items_of({whole.value}, format);
        const Term cells =
            format.parts[0].is_string() ? characters_of(rows) : items_of(rows, format.parts[0]);
        const Loop across = {cells.loops[1].which, first_of(rows, cells.loops[1].count)};
        return {{{cells.value, {across}}, whole.family, false, false, rows.loops}};
    }
    if (is_among(noun, "pair/point/coordinate") && format.type.depth == 2)
        return parts_of("element", whole, context);
    if (noun == "string" && format.is_string()) return {whole};
    const bool is_element =
        is_inner || (noun == "vertex" && format.type.is_linked()) || is_among(noun, element_nouns);
    if (is_element && format.has_items()) return {inside(whole, format.parts[0].place, scope)};
    if (!is_element && !is_among(noun, character_nouns) && noun != "letter" && noun != "digit")
        return format.name.size() > 2 && is_slip_for(noun, format.name) ? things_in(whole, scope)
                                                                        : Referents();
    Referents found = format.is_concatenated() ? Referents{inside(whole, format.parts[0].place, scope)}
                                               : strings_in(whole, scope);
    for (Referent& text : found) {
        static_cast<Term&>(text) = characters_of(text);
        if (noun == "digit") text.guard = both(text.guard, among(text.value, characters_from('0', '9')));
        if (noun == "letter")
            text.guard =
                both(text.guard, among(text.value, characters_from('a', 'z') | characters_from('A', 'Z')));
    }
    return found;
}

Referents parts(const Syntax& noun, const Syntax& source, const Context& context, Nouns nouns) {
    const bool takes_any_noun = nouns != Nouns::Known, is_each = nouns == Nouns::Any;
    const std::vector<Token> words = noun.leaves();
    const bool is_plural = stem_of_word(words.back().spelling).size() < words.back().spelling.size();
    // "The number of edges in G" is none of the numbers in them.
    require(words.back().word != "number" || is_plural || is_each || source.head != "parts");
    Referents found = source.is_absent() ? unplaced_parts(words, context) : Referents();
    // "If the move is ..." is not said of all the moves.
    require(found.empty() || found[0].loops.empty() || found[0].is_field || is_plural || is_each ||
            context.is_asserted);
    for (Referent whole : source.is_absent() ? Referents() : referents(source, context)) {
        require(whole.value.is_path());
        if (whole.is_each || (whole.is_field && context.scope.book.signature.is_design()))
            whole.loops.clear();
        Referents inner = parts_called(words, whole, context);
        // "each city in roads", but not "the area of roads".
        if (inner.empty() && words.size() == 1 && (is_plural || is_each) && takes_any_noun &&
            !is_among(words[0].word, derived_nouns))
            inner = things_in(whole, context.scope);
        require(!inner.empty() || source.head == "input", "that parameter has no such parts");
        found.insert(found.end(), inner.begin(), inner.end());
    }
    require(!found.empty(), "it names nothing in this input");
    return found;
}

// (nth NOUN POSITION SOURCE)
Referents nth(const Syntax& syntax, const Context& context) {
    const Syntax &position = syntax[1], &source = syntax[2];
    const std::string word = noun_text(syntax[0]);
    const bool wants_character = is_among(word, character_nouns) || word == "letter" || word == "digit";
    Referents wholes = referents(source.is_absent() ? Syntax{"topic"} : source, context);
    for (Referent& whole : wholes) {
        // In "character j of element i", the array was named before.
        while (source.is_absent() && is_among(word, element_nouns) && whole.value.is_path() &&
               whole.value.op != Op::Parameter)
            whole = {{Formula(whole.value[0])}};
        require(whole.value.is_path() && whole.value.op != Op::Character &&
                !(is_among(word, derived_nouns) && !wants_character));
        if (context.format_of(whole.value).is_concatenated() && word != "part" &&
            !is_among(word, element_nouns))
            whole = concatenation(whole, context);
        if (context.format_of(whole.value).kind == Kind::Sequence && !wants_character && word != "part") {
            const Referents items = list_items_in(context.about(whole).it[0], context.scope);
            require(items.size() == 1);
            whole.value = Formula(items[0].value[0]);
        }
        const Format& format = context.format_of(whole.value);
        if (format.has_items() && !wants_character && (word != "part" || format.kind == Kind::Array)) {
            require(word == "part" || is_among(word, element_nouns) || format.kind == Kind::List ||
                    (!source.is_absent() && syntax[0].parts.size() == 1 &&
                     (format.parts[0].is_number() || holds_words(format, context.scope) ||
                      !things_in(whole, context.scope).empty())));
            whole.value = item_of(whole.value, format,
                                  position_in(position, formula(Op::Size, {whole.value}), context));
        } else {
            require(format.is_string() && (wants_character || word == "part" || word == "element"));
            whole.value = character_of(whole.value, position_in(position, length_of(whole.value), context));
        }
    }
    if (wholes[0].value.op == Op::Item && context.scope.known.subject.empty())
        context.scope.known.subject = wholes;
    return wholes;
}

}  // namespace tckit::grammar
