// What a parameter will not contain.
#include "grammar/characters.h"
#include "grammar/parser.h"

namespace tckit::rules {

// no duplicates; no leading zeros; no spaces
bool Parser::absence(const Subjects& subjects) {
    if (negated_ ? !eat("any?") : !eat("no|without any?")) return false;
    const bool was_negated = std::exchange(negated_, false);
    bool done = false;
    if (eat("duplicate character/letter")) {
        done = are_text(subjects) && !type_of(subjects[0]).is_array &&
               add_rule(Rule::Kind::DistinctCharacters, subjects);
    } else if (eat("duplicate element/value/string/integer/number?")) {
        done = true;
        for (const Subject& subject : subjects)
            done = done && type_of(subject).is_array && distinct_items({subject});
    } else if (eat("extra? leading zero/0")) {
        done = !are_text(subjects) || add_rule(Rule::Kind::NoLeadingZeros, subjects);
    } else if (eat("substring")) {
        const Token& part = cursor_.take();
        done = part.kind == Token::Kind::Quoted && !part.spelling.empty() && are_text(subjects) &&
               add_rule(Rule::Kind::Without, subjects, {part.spelling});
    } else if (attempt([&] { return absent_runs(subjects); })) {
        done = true;
    } else if (const auto set = was_negated ? std::nullopt : read_characters(cursor_)) {
        done = restrict_characters(subjects, ~*set);
    }
    negated_ = was_negated;
    return done;
}

// leading, trailing or consecutive spaces; two consecutive '*'s
bool Parser::absent_runs(const Subjects& subjects) {
    bool leading = false;
    bool trailing = false;
    bool doubled = false;
    eat("extra");
    do {
        if (eat("leading")) {
            leading = true;
        } else if (eat("trailing")) {
            trailing = true;
        } else if (eat("two/2 or greater consecutive|two/2? consecutive|double")) {
            doubled = true;
        } else {
            return false;
        }
    } while (eat(",? or/and/nor no?|,") || (cursor_.peek().word == "/" && !cursor_.take().word.empty()));
    const auto set = read_characters(cursor_);
    if (!set || set->count() != 1 || !are_text(subjects)) return false;
    for (const Subject& subject : subjects) {
        if (subject.column != at_whole || subject.item >= at_last) return false;
        // A field's spaces are its own, but the words of a list have none: that is about the list.
        const Variable& variable = scope_.variables[subject.variable];
        const std::size_t owner = variable.is_list ? variable.owner : subject.variable;
        if (leading) meaning_.rules.push_back({Rule::Kind::Alphabet, owner, {~*set, at_each, 0}});
        if (trailing) meaning_.rules.push_back({Rule::Kind::Alphabet, owner, {~*set, at_each, at_last}});
        if (doubled)
            meaning_.rules.push_back({Rule::Kind::Without, owner, {}, {text_of(*set) + text_of(*set)}});
    }
    return true;
}

// exactly one space between consecutive words
bool Parser::single_spaces(const Subjects& subjects) {
    if (!eat("exactly/only? one space between|a single space between")) return false;
    return eat("each/any? pair/two? of? consecutive? word/integer/number") && are_text(subjects) &&
           add_rule(Rule::Kind::Without, subjects, {"  "});
}

}  // namespace tckit::rules
