#include "hunt/rules/evaluator.h"

#include <algorithm>
#include <set>

#include "base/scan.h"

namespace tckit::rules {
namespace {

constexpr Wide most_rounds = 100'000'000;  // more than a file can hold

std::optional<Number> arithmetic(Op op, const Number& a, const Number& b) {
    const bool are_integers = a.is_exact() && b.is_exact();
    switch (op) {
        case Op::Sum:
        case Op::Add: return a + b;
        case Op::Subtract: return a - b;
        case Op::Product:
        case Op::Multiply: return a * b;
        case Op::Least:
        case Op::Min: return std::min(a, b);
        case Op::Greatest:
        case Op::Max: return std::max(a, b);
        case Op::Log: return b < 2 ? std::nullopt : std::optional(logarithm_of(a, floor_of(b)));
        case Op::Divide: return b == 0 ? std::nullopt : std::optional(a / b);
        case Op::Power: return b.is_exact() ? std::optional(power(a, b.integer())) : std::nullopt;
        case Op::Gcd: return are_integers ? std::optional(gcd_of(a.integer(), b.integer())) : std::nullopt;
        default: break;
    }
    if (!are_integers) return std::nullopt;
    if (op == Op::Digit)
        return '0' + magnitude(a.integer()) / floor_of(power(10, magnitude(b.integer()))) % 10;
    const Wide modulus = magnitude(b.integer());
    return modulus == 0 ? a.integer() : (a.integer() % modulus + modulus) % modulus;
}

bool has_leading_zero(std::string_view text) {
    for (std::size_t at = 0; at + 1 < text.size(); ++at) {
        const bool starts_number = at == 0 || !(scan::is_digit(text[at - 1]) || text[at - 1] == '.');
        if (starts_number && text[at] == '0' && scan::is_digit(text[at + 1])) return true;
    }
    return false;
}

}  // namespace

inline std::optional<std::size_t> Evaluator::position(const Formula& path, std::size_t size) {
    if (path[1].op == Op::Index)
        return indexes[path[1].which] < size ? std::optional(indexes[path[1].which]) : std::nullopt;
    const std::optional<Number> at = path[1].op == Op::Constant ? path[1].constant : number(path[1]);
    if (!at || !at->is_exact() || at->integer() < 0 || at->integer() >= size) return std::nullopt;
    return static_cast<std::size_t>(at->integer());
}

const Node* Evaluator::node(const Formula& path) {
    if (path.op == Op::Parameter) return &input_[path.which];
    const Node* whole = path.is_path() ? node(path[0]) : nullptr;
    if (whole == nullptr || path.op == Op::Character) return whole;
    if (path.op == Op::Field)
        return path.which < whole->fields.size() && !whole->fields[path.which].is_absent
                   ? &whole->fields[path.which]
                   : nullptr;
    const std::optional<std::size_t> at = position(path, whole->items.size());
    return at ? &whole->items[*at] : nullptr;
}

std::optional<Number> Evaluator::number(const Formula& formula) {
    if (formula.op == Op::Constant) return formula.constant;
    if (formula.op == Op::Index) return indexes[formula.which];
    if (formula.is_truth()) {
        const std::optional<bool> holds = decide(formula);
        return holds ? std::optional<Number>(*holds ? 1 : 0) : std::nullopt;
    }
    if (formula.op >= Op::Add) return calculate(formula);
    const Node* found = node(formula.op >= Op::Size ? formula[0] : formula);
    if (found == nullptr) return std::nullopt;
    if (formula.op == Op::Depth) return found->depth;
    if (formula.op == Op::Method)
        return std::find_if(found->fields.begin(), found->fields.end(),
                            [](const Node& part) { return !part.is_absent; }) -
               found->fields.begin();
    if (formula.op == Op::Length) return found->text.size();
    if (formula.op == Op::Size)
        return found->fits ? std::optional<Number>(found->items.size()) : std::nullopt;
    if (formula.op != Op::Character) return found->is_number ? std::optional(found->number) : std::nullopt;
    const std::optional<std::size_t> at = position(formula, found->text.size());
    return at ? std::optional<Number>(code_of(found->text[*at])) : std::nullopt;
}

std::optional<Number> Evaluator::calculate(const Formula& formula) {
    if (formula.op == Op::Variety) {
        const std::vector<Row> rows = figure(formula).rows;
        return std::set<Row>(rows.begin(), rows.end()).size();
    }
    if (formula.is_fold()) {
        const Indexes outer = indexes;
        std::optional<Number> total;
        for (const Member& member : members(formula[0])) {
            indexes = member.indexes;
            if (const std::optional<Number> value = member.is_present ? number(*member.value) : std::nullopt)
                total = total ? arithmetic(formula.op, *total, *value) : value;
        }
        indexes = outer;
        return formula.op == Op::Sum ? total.value_or(0) : total;
    }
    const std::optional<Number> a = formula.op < Op::Sum ? number(formula[0]) : std::nullopt;
    if (!a) return std::nullopt;
    if (formula.op == Op::Abs) return std::max(*a, 0 - *a);
    if (formula.op == Op::Floor) return floor_of(*a);
    if (formula.op == Op::Root) return root_of(*a);
    const std::optional<Number> b = number(formula[1]);
    return b ? arithmetic(formula.op, *a, *b) : std::nullopt;
}

std::optional<Atom> Evaluator::atom(const Formula& formula) {
    if (formula.op == Op::Text) return Atom{0, formula.text};
    if (const std::optional<Number> value = number(formula)) return Atom{*value, ""};
    const Node* found = formula.op == Op::Character ? nullptr : node(formula);
    return found != nullptr ? std::optional(Atom{0, found->text}) : std::nullopt;
}

std::optional<bool> Evaluator::compare(const Formula& claim) {
    const auto ordered = [&](const auto& a, const auto& b) {
        return claim.op == Op::Equal ? a == b : claim.op == Op::Less ? a < b : !(b < a);
    };
    const bool is_quoted = claim[1].op == Op::Text;
    if (const Node* found = is_quoted && claim.op == Op::Equal ? node(claim[0]) : nullptr)
        return found->text == claim[1].text;
    // Most sides are numbers, which are compared without making a text.
    if (const std::optional<Number> left = number(claim[0])) {
        if (const std::optional<Number> right = number(claim[1])) return ordered(*left, *right);
    }
    const std::optional<Atom> a = atom(claim[0]);
    const std::optional<Atom> b = a ? atom(claim[1]) : std::nullopt;
    if (!b) return std::nullopt;
    return ordered(*a, *b);
}

std::optional<bool> Evaluator::test(const Formula& claim) {
    if (claim.op == Op::Fits || claim.op == Op::Padded) {
        const Node* found = node(claim[0]);
        if (found == nullptr) return std::nullopt;
        return claim.op == Op::Fits ? found->fits : has_leading_zero(found->text);
    }
    const std::optional<Number> value = number(claim[0]);
    if (!value) return std::nullopt;
    if (claim.op == Op::Between) {
        const std::optional<Number> low = number(claim[1]);
        const std::optional<Number> high = number(claim[2]);
        if ((low && *value < *low) || (high && *high < *value)) return false;
        return low && high ? std::optional(true) : std::nullopt;
    }
    const Wide whole = value->is_exact() ? value->integer() : -1;
    if (claim.op == Op::Among) return whole >= 0 && whole < 256 && claim.set[static_cast<std::size_t>(whole)];
    return claim.op == Op::Prime ? is_prime(whole) : whole > 0 && (whole & (whole - 1)) == 0;
}

std::optional<bool> Evaluator::decide(const Formula& claim) {
    --steps_left;
    switch (claim.op) {
        case Op::Constant: return claim.constant != 0;
        case Op::Less:
        case Op::AtMost:
        case Op::Equal: return compare(claim);
        case Op::Shaped: return !claim.shape->fault(figure(claim));
        case Op::Not: {
            const std::optional<bool> inner = decide(claim[0]);
            return inner ? std::optional(!*inner) : std::nullopt;
        }
        case Op::And:
        case Op::Or: {
            std::optional<bool> result = claim.op == Op::And;
            for (const Formula& operand : claim.operands) {
                const std::optional<bool> part = decide(operand);
                if (part == (claim.op == Op::Or)) return part;
                if (!part) result.reset();
            }
            return result;
        }
        case Op::All:
            for (std::size_t at = 0, count = rounds(claim); at < count && steps_left > 0; ++at) {
                indexes[claim.which] = at;
                if (decide(claim[1]) == false) return false;
            }
            return true;
        default: return test(claim);
    }
}

std::size_t Evaluator::rounds(const Formula& loop) {
    return static_cast<std::size_t>(Span{0, most_rounds}.clamp(floor_of(number(loop[0]).value_or(0))));
}

template <class Take>
void Evaluator::collect(const Formula& collection, const Formula* condition, bool is_present,
                        const Take& take) {
    --steps_left;
    if (collection.op == Op::Over) {
        for (std::size_t at = 0, count = rounds(collection); at < count && steps_left > 0; ++at) {
            indexes[collection.which] = at;
            collect(collection[1], condition, is_present, take);
        }
    } else if (collection.op == Op::When) {
        collect(collection[1], &collection[0], decide(collection[0]) == true && is_present, take);
    } else if (collection.op == Op::Join) {
        for (const Formula& part : collection.operands) collect(part, condition, is_present, take);
    } else {
        take(Member{&collection, indexes, condition, is_present});
    }
}

std::vector<Member> Evaluator::members(const Formula& collection) {
    std::vector<Member> found;
    collect(collection, nullptr, true, [&](const Member& member) { found.push_back(member); });
    return found;
}

Figure Evaluator::figure(const Formula& claim, std::vector<Member>* used) {
    Figure result;
    if (claim.operands.size() == 3)
        result.labels = {floor_of(number(claim[1]).value_or(0)), floor_of(number(claim[2]).value_or(-1))};
    const Indexes outer = indexes;
    const std::size_t likely = claim[0].op == Op::Over && claim[0][0].op == Op::Size ? rounds(claim[0]) : 0;
    result.rows.reserve(likely);
    if (used != nullptr) used->reserve(likely);
    collect(claim[0], nullptr, true, [&](const Member& member) {
        const std::span<const Formula> values = values_in(*member.value);
        result.is_matrix = values[0].op == Op::Index && values.back().op == Op::Index;
        if (!member.is_present) return;
        Row row(values.size());
        for (std::size_t at = 0; at < values.size(); ++at) {
            const Node* found = values[at].op < Op::Character ? node(values[at]) : nullptr;
            if (found != nullptr && found->is_number) {
                row[at].number = found->number;
                continue;
            }
            std::optional<Atom> cell = atom(values[at]);
            indexes = member.indexes;
            if (!cell) return;
            row[at] = std::move(*cell);
        }
        result.rows.push_back(std::move(row));
        if (used != nullptr) used->push_back(member);
    });
    indexes = outer;
    return result;
}

std::span<const Formula> values_in(const Formula& member) {
    return member.op == Op::Tuple ? std::span<const Formula>(member.operands)
                                  : std::span<const Formula>(&member, 1);
}

}  // namespace tckit::rules
