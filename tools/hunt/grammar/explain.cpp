#include "hunt/grammar/explain.h"

#include <algorithm>
#include <utility>

#include "base/strings.h"
#include "hunt/rules/evaluator.h"
#include "problem/literal_writer.h"

namespace tckit::grammar {
namespace {

using namespace rules;

constexpr std::size_t longest_shown = 60;

// Each % is the next operand. A truth has a second form for its negation.
struct Phrase {
    Op op;
    std::string_view plain;
    std::string_view denied = {};
};

constexpr Phrase phrases[] = {
    {Op::Size, "size(%)"},
    {Op::Length, "length(%)"},
    {Op::Depth, "the place of %"},
    {Op::Method, "%"},
    {Op::Add, "% + %"},
    {Op::Subtract, "% - %"},
    {Op::Multiply, "% * %"},
    {Op::Divide, "% / %"},
    {Op::Remainder, "% mod %"},
    {Op::Power, "%^%"},
    {Op::Min, "min(%, %)"},
    {Op::Max, "max(%, %)"},
    {Op::Gcd, "gcd(%, %)"},
    {Op::Abs, "abs(%)"},
    {Op::Floor, "floor(%)"},
    {Op::Root, "floor(sqrt(%))"},
    {Op::Log, "floor(log(%, base %))"},
    {Op::Digit, "digit(%, % from the right)"},
    {Op::Product, "the product of %"},
    {Op::Least, "the least of %"},
    {Op::Greatest, "the greatest of %"},
    {Op::Variety, "the number of different values of %"},
    {Op::Less, "% < %"},
    {Op::AtMost, "% <= %"},
    {Op::Equal, "% = %", "% != %"},
    {Op::Between, "% is between % and %", "% is not between % and %"},
    {Op::Prime, "% is prime", "% is not prime"},
    {Op::PowerOfTwo, "% is a power of two", "% is not a power of two"},
    {Op::Padded, "% has a leading zero", "% has no leading zeros"},
};

std::string number_text(const Number& number) {
    return number.is_exact() ? digits_of(number.integer()) : double_literal(number.approximate());
}

std::string quoted_text(const std::string& text, Scalar scalar) {
    Value value({scalar});
    value.strings() = {text.substr(0, longest_shown)};
    return literal(value) + (text.size() > longest_shown ? "..." : "");
}

std::string character_text(std::size_t code) {
    return quoted_text(std::string(1, static_cast<char>(code)), Scalar::Char);
}

std::string set_text(const CharSet& set) {
    std::vector<std::string> runs;
    for (std::size_t first = 0, last = 0; first < set.size(); first = ++last) {
        if (!set[first]) continue;
        while (last + 1 < set.size() && set[last + 1]) ++last;
        if (last == first + 1) --last;
        runs.push_back(character_text(first) + (last > first ? "-" + character_text(last) : ""));
    }
    return runs.empty() ? "nothing" : joined(runs, ", ");
}

std::string form_text(const Format& format) {
    std::string text;
    switch (format.kind) {
        case Format::Kind::Literal: return format.text;
        case Format::Kind::List: return form_text(format.parts[0]) + format.text + "...";
        case Format::Kind::Choice:
            for (const Format& part : format.parts) text += (text.empty() ? "(" : "|") + form_text(part);
            return text + ")";
        case Format::Kind::Sequence:
            for (const Format& part : format.parts) text += form_text(part);
            return text;
        default:
            return "<" + (!format.name.empty() ? format.name : format.is_number() ? "integer" : "text") + ">";
    }
}

// With an evaluator, indexes are shown by their values.
class Writer {
public:
    Writer(const Formats& formats, Evaluator* evaluator)
        : formats_(formats_by_place(formats)), evaluator_(evaluator) {}

    std::string text(const Formula& part, bool is_denied = false) {
        if (is_denied && negated(part).op != Op::Not) return text(negated(part));
        switch (part.op) {
            case Op::Constant: return number_text(part.constant);
            case Op::Text: return quoted_text(part.text, Scalar::String);
            case Op::Index: return std::string(1, "ijklm"[part.which]);
            case Op::Not: return text(part[0], !is_denied);
            case Op::Among: return membership(part);
            case Op::Fits: return fit(part[0], is_denied);
            case Op::And:
            case Op::Or: return connection(part, is_denied);
            case Op::All:
                return (is_denied ? "for some " : "for each ") + loop(part) + ": " + text(part[1], is_denied);
            case Op::Shaped: return (is_denied ? "not so: " : "") + shape(part);
            case Op::Sum: return total(part[0]);
            case Op::Over: return text(part[1]) + (part[1].op == Op::Over ? " and " : " over ") + loop(part);
            case Op::When: return text(part[1]) + " (where " + text(part[0]) + ")";
            case Op::Join: return joined(texts(part), ", with ");
            case Op::Tuple: return "(" + joined(texts(part), ", ") + ")";
            default: return part.is_path() ? path(part) : phrase(part, is_denied);
        }
    }

private:
    std::vector<std::string> texts(const Formula& part) {
        std::vector<std::string> all;
        for (const Formula& operand : part.operands) all.push_back(text(operand));
        return all;
    }

    std::string shape(const Formula& claim) {
        std::string words(claim.shape->words);
        if (claim.shape == &valid_calls) return "the calls " + words;
        if (claim.operands.size() == 3 && !contains(words, "%")) words += ", of % to %";
        for (std::size_t next = 1; contains(words, "%"); ++next)
            words.replace(words.find('%'), 1, text(claim[next]));
        return text(claim[0]) + ": these " + words;
    }

    std::string position(const Formula& at) {
        const std::optional<Number> value = evaluator_ != nullptr ? evaluator_->number(at) : std::nullopt;
        return value ? number_text(*value) : text(at);
    }

    std::string path(const Formula& part) {
        const Format& format = *formats_[part.place];
        if (part.op == Op::Parameter) return format.name;
        const Format& whole = *formats_[part[0].place];
        const std::string outer = text(part[0]);
        if (part.op == Op::Field && !whole.is_string() && !whole.is_concatenated())
            return outer + (format.name.empty() ? "[" + std::to_string(part.which) + "]" : "." + format.name);
        if (whole.is_tree())
            return (evaluator_ == nullptr ? "node " + position(part[1]) : "a node") + " of " + outer;
        if (part.op == Op::Field && whole.is_concatenated()) return "joined(" + outer + ")";
        if (part.op == Op::Field && whole.kind == Format::Kind::Choice && format.name.empty())
            return outer + " as " + quoted_text(form_text(format), Scalar::String);
        if (part.op == Op::Field)
            return (format.name.empty() ? "part " + std::to_string(part.which) : format.name) + " in " +
                   outer;
        if (part.op == Op::Item && whole.kind == Format::Kind::List)
            return "item " + position(part[1]) + " of " + outer;
        const bool is_plain = part[0].op == Op::Parameter || outer.find(' ') == std::string::npos;
        return (is_plain ? outer : "(" + outer + ")") + "[" + position(part[1]) + "]";
    }

    // An index that runs over a whole list needs no bound.
    std::string loop(const Formula& part) {
        const std::string letter = text(index(part.which));
        return part[0].op == Op::Size || part[0].op == Op::Length ? letter
                                                                  : letter + " below " + text(part[0]);
    }

    std::string membership(const Formula& part) {
        const bool is_denied = part.set.count() > part.set.size() / 2;
        const CharSet shown = is_denied ? ~part.set : part.set;
        return text(part[0]) +
               (shown.count() == 1 ? (is_denied ? " is not " : " is ")
                : is_denied        ? " is none of "
                                   : " is one of ") +
               set_text(shown);
    }

    std::string fit(const Formula& subject, bool is_denied) {
        const Format& format = *formats_[subject.place];
        if (format.kind == Format::Kind::Record && format.name.empty())
            return "size(" + text(subject) + (is_denied ? ") != " : ") = ") +
                   std::to_string(format.parts.size());
        if (format.kind == Format::Kind::Record)
            return text(subject[0]) + (is_denied ? " is not " : " is ") + format.name;
        if (format.is_number()) return text(subject) + (is_denied ? " is no integer" : " is an integer");
        return text(subject) + (is_denied ? " does not have" : " has") + " the form \"" + form_text(format) +
               "\"";
    }

    std::string connection(const Formula& part, bool is_denied) {
        std::vector<std::string> clauses;
        for (const Formula& operand : part.operands) {
            const std::string clause = is_denied ? text(negated(operand)) : text(operand);
            const Op op = operand.op == Op::Not ? operand[0].op : operand.op;
            clauses.push_back(op >= Op::And ? "(" + clause + ")" : clause);
        }
        return joined(clauses, (part.op == Op::And) != is_denied ? " and " : " or ");
    }

    std::string total(const Formula& collection) {
        std::vector<std::string> letters;
        const Formula* member = &collection;
        for (; member->op == Op::Over; member = &(*member)[1]) letters.push_back(loop(*member));
        if (member->op == Op::Join) {
            std::vector<std::string> totals;
            for (const Formula& part : member->operands) totals.push_back(total(part));
            return joined(totals, " + ");
        }
        if (*member == constant(1))
            return "count(all " + joined(letters, " and ") + " in " +
                   (collection[0].operands.empty() ? "" : text(collection[0][0])) + ")";
        const bool is_count = member->op == Op::When && (*member)[1] == constant(1);
        Evaluator* const outer = std::exchange(evaluator_, nullptr);
        std::string words = (is_count ? "count(" + text((*member)[0]) : "sum(" + text(*member)) +
                            (letters.empty() ? "" : ", over ") + joined(letters, " and ") + ")";
        evaluator_ = outer;
        return words;
    }

    std::string phrase(const Formula& part, bool is_denied) {
        const Phrase& found = *std::find_if(std::begin(phrases), std::end(phrases),
                                            [&](const Phrase& known) { return known.op == part.op; });
        const auto is_infix = [](Op op) { return op >= Op::Add && op <= Op::Power; };
        const auto is_weak = [](Op op) { return op == Op::Add || op == Op::Subtract; };
        std::string words;
        std::size_t next = 0;
        for (const char character : is_denied ? found.denied : found.plain) {
            if (character != '%') {
                words += character;
                continue;
            }
            const Formula& operand = part[next];
            const bool binds_tighter = is_weak(part.op)
                                           ? !is_weak(operand.op) || next == 0
                                           : !is_weak(operand.op) && next == 0 && part.op != Op::Power;
            ++next;
            words += is_infix(part.op) && is_infix(operand.op) && !binds_tighter ? "(" + text(operand) + ")"
                                                                                 : text(operand);
        }
        return words;
    }

    std::vector<const Format*> formats_;
    Evaluator* evaluator_;
};

// Goes down to the values that are to blame.
class Witness {
public:
    Witness(const Input& input, const Formats& formats)
        : formats_(formats_by_place(formats)),
          evaluator_(input),
          writer_(formats, &evaluator_),
          general_(formats, nullptr) {}

    std::string against(const Formula& claim) {
        blame(claim, false);
        return facts_.empty() ? "it is not so that " + general_.text(claim) : joined(facts_, ", ");
    }

private:
    void blame(const Formula& claim, bool actual) {
        if (claim.op == Op::Not) return blame(claim[0], !actual);
        if (claim.op == Op::All) {
            for (std::size_t at = 0, count = evaluator_.rounds(claim); at < count && !actual; ++at) {
                evaluator_.indexes[claim.which] = at;
                if (evaluator_.decide(claim[1]) == false) return blame(claim[1], false);
            }
        } else if (claim.op == Op::Shaped) {
            std::vector<Member> members;
            for (const std::size_t row : claim.shape->fault(evaluator_.figure(claim, &members))
                                             .value_or(std::vector<std::size_t>())) {
                evaluator_.indexes = members[row].indexes;
                const Formula* condition = members[row].condition;
                if (claim.shape == &valid_calls) return facts_.push_back(writer_.text(*condition));
                cite(condition != nullptr ? *condition : *members[row].value);
            }
        } else if (claim.op == Op::And || claim.op == Op::Or) {
            for (const Formula& part : claim.operands) {
                if (evaluator_.decide(part) == actual) blame(part, actual);
            }
        } else {
            cite(claim, claim.op == Op::Padded || claim.op == Op::Fits);
        }
    }

    void cite(const Formula& part, bool as_text = false) {
        const bool is_measure =
            part.is_path() || part.op == Op::Size || part.op == Op::Length || part.is_fold();
        if (!is_measure) {
            for (const Formula& operand : part.operands) cite(operand, as_text);
            return;
        }
        const std::optional<Number> number = as_text ? std::nullopt : evaluator_.number(part);
        const Node* node = evaluator_.node(part);
        std::string fact;
        if (number && (part.op == Op::Size || part.op == Op::Length)) {
            const std::string_view unit = part.op == Op::Length                       ? "character"
                                          : formats_[part[0].place]->type.is_linked() ? "node"
                                                                                      : "element";
            fact = writer_.text(part[0]) + " has " +
                   counted(static_cast<std::size_t>(number->integer()), std::string(unit));
        } else if (node != nullptr && !node->fits && !node->items.empty()) {
            fact = writer_.text(part) + " has " + counted(node->items.size(), "element");
        } else if (number) {
            fact = (part.is_fold() && part.op != Op::Sum ? general_ : writer_).text(part) + " is " +
                   (part.op == Op::Character ? character_text(static_cast<std::size_t>(number->integer()))
                                             : number_text(*number));
        } else if (node != nullptr && part.op != Op::Character) {
            fact = writer_.text(part) + " is " + quoted_text(node->text, Scalar::String);
        }
        if (!fact.empty() && !has_item(facts_, fact)) facts_.push_back(fact);
    }

    std::vector<const Format*> formats_;
    Evaluator evaluator_;
    Writer writer_;
    Writer general_;
    std::vector<std::string> facts_;
};

}  // namespace

std::string in_words(const Formula& rule, const Formats& formats) {
    return Writer(formats, nullptr).text(rule);
}

std::string fault_in_words(const Formula& rule, const Input& input, const Formats& formats) {
    return Witness(input, formats).against(rule);
}

}  // namespace tckit::grammar
