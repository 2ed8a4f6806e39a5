// Formats. One is first given to its place, and then what is said of its parts becomes rules like any others.

#include "base/scan.h"
#include "base/strings.h"
#include "hunt/grammar/heads.h"

namespace tckit::grammar {
namespace {

using Kind = Format::Kind;

constexpr std::size_t story_reach = 400;  // how far a template may stand from its parameter's name

// A template may lack its quotes if each field is plainly one: <x>:<y> or hh:mm.
std::string template_text(const Syntax& form) {
    const std::string& text = form.token.spelling;
    if (form.head == "glued") return template_text(form[0]) + form[1].token.spelling + template_text(form[2]);
    require(form.head == "text" || text.starts_with('<') ||
            (text.size() > 1 && text.find_first_not_of(text[0]) == scan::npos));
    return text;
}

std::optional<std::string> separator_in(const Syntax& said) {
    if (said.head == "either") return said[0].is_absent() ? separator_in(said[1]) : separator_in(said[0]);
    require(said.head != "text" || !said.token.spelling.empty());
    return said.head == "text" ? std::optional(said.token.spelling) : std::nullopt;
}

void list_pieces(const Syntax& piece, std::vector<const Syntax*>& pieces) {
    if (piece.head != "sequence" && piece.head != "choice") return pieces.push_back(&piece);
    for (const Syntax& part : piece.parts) list_pieces(part, pieces);
}

const Syntax& field_in(const Syntax& item) {
    return item.head == "varied" || item.head == "with" ? field_in(item[0]) : item;
}

std::string name_in(const Syntax& piece) {
    const Syntax& field = field_in(piece);
    return field.head == "field" && !field[0].is_absent() ? noun_text(field[0]) : "";
}

Formula apply_piece(const Syntax& piece, const Referent& subject, const Context& context) {
    return dispatch<AsPredicate>(piece, subject, context);
}

// (items SEPARATOR PIECE SIZE)
Formula apply_list(const Syntax& list, const Referent& subject, const Context& context) {
    Scope& scope = context.scope;
    const Place place = subject.value.place;
    const std::optional<std::string> separator = separator_in(list[0]);
    const Format& before = scope.book.format_at(place);
    if (list[1].is_absent() && before.kind == Kind::Sequence) return truth(true);
    require(!list[1].is_absent() || subject.value.op != Op::Item || subject.value[0].op == Op::Parameter);
    require(!is_among(name_in(list[1]), "letter/digit/character") || list[0].head == "text");
    // "at least one vowel" is no list.
    require(list[0].head != "unsaid" || is_among(name_in(list[1]), "integer/word"));
    if (before.kind == Kind::Text) {
        const Samples samples = scope.samples(place);
        const std::string likely = any_contains(samples, ", ")                                 ? ", "
                                   : !any_contains(samples, " ") && any_contains(samples, ",") ? ","
                                                                                               : " ";
        scope.book.reform(place, {.kind = Kind::List,
                                  .text = likely,
                                  .parts = {{.name = list[1].is_absent() ? "" : name_in(list[1])}}});
    }
    Format& format = scope.book.format_at(place);
    require(format.kind == Kind::List);
    format.text = separator.value_or(format.text);
    format.is_loose = false;
    if (list[1].is_absent()) return truth(true);
    const Referent items{items_of({subject.value}, format)};
    Formula all = for_each(items, apply_piece(list[1], context.about(items).it[0], context));
    if (list[1].head == "varied") all = both(std::move(all), predicate({"distinct"}, {items}, context));
    return both(predicate(list[2], {{{items.loops[0].count}}}, context), std::move(all));
}

Formula apply_sequence(const Syntax& sequence, const Referent& subject, const Context& context) {
    std::vector<const Syntax*> pieces;
    list_pieces(sequence, pieces);
    Format form{Kind::Sequence};
    const Syntax space{"literal", {{"text", {}, {.spelling = " "}}}};
    for (std::size_t at = pieces.size() - 1; at > 0; --at) {
        if (pieces[at]->head == "items" && pieces[at - 1]->head != "literal")
            pieces.insert(pieces.begin() + static_cast<std::ptrdiff_t>(at), &space);
    }
    for (const Syntax* piece : pieces) {
        form.parts.push_back({.name = name_in(*piece)});
        if (piece->head == "literal")
            form.parts.back() = {.kind = Kind::Literal, .text = *separator_in((*piece)[0])};
    }
    require(context.format_of(subject.value).kind == Kind::Text);
    context.scope.book.reform(subject.value.place, form);
    Formula all = truth(true);
    for (std::size_t at = 0; at < pieces.size(); ++at) {
        const Referent field{{field_of(subject.value, context.format_of(subject.value), at)}};
        if (pieces[at]->head != "literal")
            all = both(std::move(all), apply_piece(*pieces[at], field, context));
    }
    return all;
}

// HH and YYYY say how many digits they have, if the examples agree.
Formula apply_form(Format form, const Referent& subject, const Context& context) {
    Scope& scope = context.scope;
    require(scope.format_of(subject.value).kind == Kind::Text);
    scope.book.reform(subject.value.place, std::move(form));
    Formula all = truth(true);
    bool is_time = false;
    for (const Format& part : std::vector(scope.format_of(subject.value).parts)) {
        const std::string& name = part.name;
        if (part.lengths.width() == 0) {
            const Formula field = descend({subject.value}, scope.format_of(subject.value), part.place).value;
            all = both(std::move(all), equal(length_of(field), constant(part.lengths.low)));
        }
        if (name.size() < 2 || name.find_first_not_of(name[0]) != scan::npos) continue;
        const Samples samples = scope.samples(part.place);
        const auto is_as_wide = [&](const std::string& text) {
            return text.size() == name.size() && Number::from_digits(text);
        };
        if (!every_item(samples, is_as_wide)) continue;
        const Referent field{descend({subject.value}, scope.format_of(subject.value), part.place)};
        all = both(std::move(all),
                   predicate({"digits", {{"number", {}, {.number = name.size()}}}}, {field}, context));
        // A time of day, unless a sentence bounds the field.
        is_time |= is_among(name, "HH/hh");
        if (is_time && is_among(name, "HH/hh/MM/mm/SS/ss") &&
            scope.bullets.find(name) == scope.bullets.rfind(name))
            all = both(std::move(all), at_most(field.value, constant(is_among(name, "HH/hh") ? 23 : 59)));
    }
    return all;
}

// In "P_1 ... P_n", n is the number of elements if the examples show that at several sizes.
Formula last_subscript(const Referent& subject, const Context& context) {
    const Format& format = context.format_of(subject.value);
    const Format& list = format.kind == Kind::List ? format : format.parts.back();
    if (list.kind != Kind::List || subject.value.op != Op::Item || subject.value[0].op != Op::Parameter)
        return truth(true);
    const RuleBook& book = context.scope.book;
    const Term lists = all_at(book.formats, list.place);
    const Formula is_as_long = equal(formula(Op::Size, {lists.value}), lists.loops[0].count);
    const bool is_shown =
        !book.known.empty() && !common_size(list, book) && book.known_keep(for_each(lists, is_as_long));
    return is_shown ? is_as_long : truth(true);
}

// Each form is (template TEXT CLAIM), where the claim may be absent.
Formula apply_choice(const Syntax& choice, const Referent& subject, const Context& context) {
    std::vector<const Syntax*> forms;
    list_pieces(choice, forms);
    std::vector<std::string> texts;
    texts.reserve(forms.size());
    for (const Syntax* form : forms) texts.push_back(template_text((*form)[0]));
    Formula all =
        apply_form(choice_form(texts, context.scope.samples(subject.value.place)), subject, context);
    for (std::size_t at = 0; at < forms.size(); ++at) {
        const Referent form{{field_of(subject.value, context.format_of(subject.value), at)}};
        if (!(*forms[at])[1].is_absent())
            all = both(std::move(all), claim((*forms[at])[1], context.about(form)));
    }
    return all;
}

// (field NOUN PREDICATE), (with PIECE PREDICATE) or (varied PIECE)
Formula apply_field(const Syntax& piece, const Referent& subject, const Context& context) {
    Formula inner = piece.head == "field" ? truth(true) : apply_piece(piece[0], subject, context);
    return piece.head == "varied" ? inner : both(std::move(inner), predicate(piece[1], {subject}, context));
}

Formula apply_template(const Syntax& piece, const Referent& subject, const Context& context) {
    const Samples samples = context.scope.samples(subject.value.place);
    Formula all = apply_form(template_form(template_text(piece[0]), samples), subject, context);
    return both(std::move(all), last_subscript(subject, context));
}

// The quotations that follow a mention of the parameter.
std::vector<std::string> quoted_near(std::string_view story, const std::string& name) {
    std::vector<std::string> found;
    std::size_t mention = scan::npos;
    for (std::string_view rest = story; !rest.empty();) {
        const std::size_t at = story.size() - rest.size();
        if (scan::take_prefix(rest, "\"")) {
            const std::string_view quotation = split_off(rest, "\"");
            if (mention != scan::npos && at - mention < story_reach) found.emplace_back(quotation);
        } else if (!scan::is_word_part(rest[0])) {
            rest.remove_prefix(1);
        } else if (scan::take_word(rest) == name) {
            mention = at;
        }
    }
    return found;
}

bool fits_examples(const Scope& scope, Place place) {
    const Samples samples = scope.samples(place);
    const Format& format = scope.book.format_at(place);
    return !samples.empty() && every_item(samples, [&](const std::string& text) {
        const Node node = node_from(format, text);
        const Node& record = format.kind == Kind::List && !node.items.empty() ? node.items[0] : node;
        // A last field that holds a space has swallowed the rest of a list.
        const Format& form = format.kind == Kind::List ? format.parts[0] : format;
        return node.fits && (record.fields.empty() || form.parts.back().kind != Kind::Text ||
                             !contains(record.fields.back().text, " "));
    });
}

// "Formatted as described in the statement": the story's template that the examples fit, alone or in a list.
Formula apply_story(const Syntax&, const Referent& subject, const Context& context) {
    Scope& scope = context.scope;
    const Formula* root = &subject.value;
    while (root->op != Op::Parameter) root = &(*root)[0];
    for (const std::string& text : quoted_near(scope.story, scope.format_of(*root).name)) {
        for (const std::string separator : {"", " ", ","}) {
            Formula kept;
            const bool fits = scope.attempt([&] {
                Format form = template_form(text, scope.samples(subject.value.place));
                if (!separator.empty()) form = {.kind = Kind::List, .text = separator, .parts = {form}};
                kept = apply_form(std::move(form), subject, context);
                require(fits_examples(scope, subject.value.place));
            });
            if (fits) return kept;
        }
    }
    throw Declined();
}

Formula formatted(const Syntax& said, const Referent& subject, const Context& context) {
    const Syntax& piece = said[0];
    require(context.is_asserted);
    const Format& format = context.format_of(subject.value);
    Referent text = subject;
    if (format.kind == Kind::Array) {
        const bool is_joined = format.is_concatenated() || contains(context.scope.story, "oncatenat");
        require(is_joined || piece.head != "items" || piece[0].head != "unsaid");
        text = is_joined ? concatenation(subject, context) : parts_of("element", subject, context)[0];
    }
    require(context.format_of(text.value).is_string());
    const Context about = context.about(text);
    Formula kept = apply_piece(piece, about.it[0], about);
    return for_each(text, both(formula(Op::Fits, {text.value}), std::move(kept)));
}

constexpr Head template_table[] = {
    {"format", formatted},  {"template", apply_template}, {"choice", apply_choice},
    {"items", apply_list},  {"sequence", apply_sequence}, {"field with varied", apply_field},
    {"story", apply_story}, {"literal unsaid glued"},
};

}  // namespace

const std::span<const Head> template_heads = template_table;

Referent concatenation(const Referent& given, const Context& context) {
    const bool is_elements = !given.loops.empty() && given.value.op == Op::Item;
    const Formula array = is_elements ? given.value[0] : given.value;
    require(array.op == Op::Parameter && context.format_of(array).kind == Kind::Array);
    const Format& format = context.format_of(array);
    require(format.parts[0].kind == Kind::Text);
    if (!format.is_concatenated())
        context.scope.book.reform(array.place,
                                  {.kind = Kind::Array, .parts = {{.alphabet = format.parts[0].alphabet}}});
    return {{field_of(array, context.format_of(array), 0)}, array.place};
}

// "Each number in S", where no sentence makes S a list. Nothing is assumed of the spacing.
Referents guessed_items(std::string_view noun, const Referent& whole, const Context& context) {
    Scope& scope = context.scope;
    Referents found;
    scope.attempt([&] {
        const Format& outer = scope.format_of(whole.value);
        require(scope.may_guess &&
                (outer.is_string() || (outer.kind == Kind::Array && outer.parts[0].is_string())));
        const CharSet alphabet = (outer.is_string() ? outer : outer.parts[0]).alphabet;
        const bool is_joined =
            outer.is_concatenated() || (!outer.is_string() && contains(scope.story, "oncatenat"));
        const Referent text = is_joined ? concatenation(whole, context) : strings_in(whole, scope)[0];
        const CharSet others = noun == "word" ? characters_from('a', 'z') | characters_from('A', 'Z')
                                              : characters_from('0', '9');
        require(scope.format_of(text.value).kind == Kind::Text && alphabet[' '] &&
                (alphabet & ~others).count() == 1);
        const Format item{.kind = noun == "word" ? Kind::Text : Kind::Numeral, .name = std::string(noun)};
        scope.book.reform(text.value.place,
                          {.kind = Kind::List, .text = " ", .parts = {item}, .is_loose = true});
        found = {{items_of(text, scope.format_of(text.value)), whole.family}};
    });
    return found;
}

}  // namespace tckit::grammar
