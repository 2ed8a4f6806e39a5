// Expressions: infix, reverse Polish, and repeats written as 3[ab].
//
// Each has a reader that takes one character or token at a time, and refuses any after which the rest could
// not be valid. So to check is to read, and to mend is to replace what is refused. The labels bound the
// numbers.
#include <utility>

#include "base/scan.h"
#include "hunt/rules/shape.h"

namespace tckit::rules {
namespace {

constexpr Span ints = {INT32_MIN, INT32_MAX};
constexpr Wide longest_decoding = 100'000;

// Nothing for a division by zero or an overflow.
std::optional<Wide> applied(char sign, Wide a, Wide b) {
    if (sign == '/' && b == 0) return std::nullopt;
    const Wide result = sign == '+' ? a + b : sign == '-' ? a - b : sign == '*' ? a * b : a / b;
    return ints.contains(result) ? std::optional(result) : std::nullopt;
}

char character_in(const Atom& atom) {
    return static_cast<char>(atom.number.integer());
}

// Ten characters in fifteen are digits, which would make numbers long and operators rare.
Atom any_character(Supplies& supplies, Span) {
    Atom drawn = supplies.draw(0);
    for (std::size_t tries = supplies.random.below(8); tries > 0 && scan::is_digit(character_in(drawn));
         --tries)
        drawn = supplies.draw(0);
    return drawn;
}

// If the labels start below 0, a minus may open the whole or a bracket.
class Infix {
public:
    explicit Infix(Span numbers) : numbers_(numbers) {}

    static constexpr auto any = any_character;

    bool take(const Atom& atom, std::size_t left) {
        const char next = character_in(atom);
        const std::size_t open = outer_.size();
        const bool is_taken = scan::is_digit(next) ? left >= open && take_digit(next - '0')
                              : next == ' '        ? left >= open + (operand_ ? 0 : 1)
                              : next == '('        ? left > open + 1 && enter()
                              : next == ')'        ? leave()
                                                   : left > open && take_sign(next);
        if (is_taken) is_in_number_ = scan::is_digit(next);
        return is_taken;
    }

private:
    // What is read so far within one pair of brackets is `sum + term`, and then `sign`.
    struct Level {
        Wide sum = 0, term = 0;
        char sign = 0;

        std::optional<Level> with(Wide operand) const {
            const bool is_factor = sign == '*' || sign == '/';
            const std::optional<Wide> last = applied(sign == 0 ? '+' : sign, is_factor ? term : 0, operand);
            const Wide before = is_factor ? sum : sum + term;
            return last && ints.contains(before + *last) ? std::optional(Level{before, *last}) : std::nullopt;
        }
    };

    bool take_digit(Wide digit) {
        if (operand_ && (!is_in_number_ || *operand_ == 0)) return false;
        const Wide number = 10 * operand_.value_or(0) + digit;
        if (number > numbers_.high || !level_.with(number)) return false;
        operand_ = number;
        return true;
    }

    bool take_sign(char sign) {
        const bool is_unary = !operand_ && sign == '-' && level_.sign == 0 && numbers_.low < 0;
        if (!is_unary && (!operand_ || !scan::is_one_of(sign, "+-*/"))) return false;
        if (operand_) level_ = *level_.with(*operand_);
        level_.sign = sign;
        operand_.reset();
        return true;
    }

    bool enter() {
        if (!operand_) outer_.push_back(std::exchange(level_, {}));
        return !operand_;
    }

    bool leave() {
        if (!operand_ || outer_.empty()) return false;
        const Level inner = *level_.with(*operand_);
        if (!outer_.back().with(inner.sum + inner.term)) return false;
        operand_ = inner.sum + inner.term;
        level_ = outer_.back();
        outer_.pop_back();
        return true;
    }

    Span numbers_;
    Level level_;
    std::vector<Level> outer_;
    std::optional<Wide> operand_;  // in hand, which the level is known to accept
    bool is_in_number_ = false;
};

class Postfix {
public:
    explicit Postfix(Span numbers) : numbers_(numbers) {}

    static Atom any(Supplies& supplies, Span numbers) {
        Random& random = supplies.random;
        if (random.one_in(2)) return {0, std::string(1, "+-*/"[random.below(4)])};
        return {0,
                digits_of(random.one_in(2) ? numbers.clamp(random.within({-9, 9})) : random.within(numbers))};
    }

    bool take(const Atom& token, std::size_t left) {
        if (const std::optional<Number> number = Number::from_digits(token.text)) {
            const Wide value = floor_of(*number);
            if (left < stack_.size() || !numbers_.contains(value) || digits_of(value) != token.text)
                return false;
            stack_.push_back(value);
            return true;
        }
        if (stack_.size() < 2 || token.text.size() != 1 || !scan::is_one_of(token.text[0], "+-*/"))
            return false;
        const std::optional<Wide> result = applied(token.text[0], stack_[stack_.size() - 2], stack_.back());
        if (!result) return false;
        stack_.pop_back();
        stack_.back() = *result;
        return true;
    }

private:
    Span numbers_;
    std::vector<Wide> stack_;
};

class Repeats {
public:
    explicit Repeats(Span counts) : counts_(counts) {}

    static Atom any(Supplies& supplies, Span counts) {
        Random& random = supplies.random;
        return random.one_in(2) ? any_character(supplies, counts) : Atom{"1223[[]]"[random.below(8)], ""};
    }

    bool take(const Atom& atom, std::size_t left) {
        const char next = character_in(atom);
        const std::size_t open = copies_.size() - 1;
        if (scan::is_digit(next)) {
            const Wide count = 10 * count_ + (next - '0');
            if (left < open + 3 || count == 0 || count > counts_.high || !has_room(count, left)) return false;
            count_ = count;
        } else if (next == '[') {
            if (count_ == 0) return false;
            copies_.push_back(copies_.back() * std::exchange(count_, 0));
        } else if (next == ']') {
            if (count_ > 0 || open == 0 || last_ == '[') return false;
            copies_.pop_back();
        } else {
            if (count_ > 0 || left < open || !has_room(1, left)) return false;
            decoded_ += copies_.back();
        }
        last_ = next;
        return true;
    }

private:
    bool has_room(Wide count, std::size_t left) const {
        return decoded_ + copies_.back() * count + left <= longest_decoding;
    }

    Span counts_;
    std::vector<Wide> copies_ = {1};  // of a letter, at each depth
    Wide count_ = 0, decoded_ = 0;
    char last_ = 0;
};

template <class Reader>
Blame first_refused(const Figure& figure) {
    Reader reader(figure.labels);
    for (std::size_t at = 0; at < figure.rows.size(); ++at)
        if (!reader.take(figure.rows[at][0], figure.rows.size() - 1 - at)) return blaming({at});
    return figure.rows.empty() ? blaming() : std::nullopt;
}

template <class Reader>
void replace_refused(Figure& figure, Supplies& supplies) {
    Reader reader(figure.labels);
    for (std::size_t at = 0; at < figure.rows.size(); ++at) {
        Atom& next = figure.rows[at][0];
        for (int tries = 0; !reader.take(next, figure.rows.size() - 1 - at); ++tries) {
            if (tries == 300) return;
            next = Reader::any(supplies, figure.labels);
        }
    }
}

// A draft's runs of one character make deep nests and long numbers, so some are only mended.
template <class Reader>
void make_expression(Figure& figure, Supplies& supplies) {
    if (!supplies.random.one_in(4))
        for (Row& row : figure.rows) row[0] = Reader::any(supplies, figure.labels);
    replace_refused<Reader>(figure, supplies);
}

template <class Reader>
constexpr Shape expression(std::string_view name, std::string_view words) {
    return {name, words, first_refused<Reader>, replace_refused<Reader>, make_expression<Reader>};
}

}  // namespace

const Shape infix =
    expression<Infix>("infix", "are an expression of numbers from % to %, each step of which fits 32 bits");
const Shape postfix = expression<Postfix>(
    "postfix", "are a reverse Polish expression of numbers from % to %, each step of which fits 32 bits");
const Shape encoded = expression<Repeats>("encoded", "are letters and repeats k[...], with k from % to %");

}  // namespace tckit::rules
