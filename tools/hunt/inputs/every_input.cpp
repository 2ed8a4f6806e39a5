// Lists a small domain: all that the formats and spans allow, less what breaks a rule. An input is a number,
// whose digits choose its parts.
#include "hunt/inputs/domain.h"
#include "hunt/inputs/source.h"

namespace tckit::inputs {
namespace {

class EveryInput : public InputSource {
public:
    explicit EveryInput(Constraints constraints)
        : constraints_(std::move(constraints)), domain_(constraints_.book()) {
        for (const Format& format : domain_.book().formats) total_ = total_ * count_of(format);
    }

    bool is_small() const { return domain_.obstacle() == nullptr && total_ < 100'001; }

    std::optional<Arguments> next(double) override {
        const RuleBook& book = domain_.book();
        while (tried_ < total_) {
            Input input;
            Wide digits = tried_++;
            for (const Format& format : book.formats) input.push_back(take(format, digits));
            if (book.first_broken(input) == nullptr) return arguments_from(book.signature, input);
        }
        return std::nullopt;
    }

private:
    Span sizes_of(const Format& format) const {
        return domain_.by_rules(format.is_string() ? length_slot(format.place) : size_slot(format.place));
    }

    Number choices_in(const Format& format) const {
        return format.is_string() ? format.alphabet.count() : count_of(format.parts[0]);
    }

    // Or something vast. Numerals and formats have too many spellings to promise all.
    Number count_of(const Format& format) const {
        if (format.kind == Format::Kind::Integer)
            return domain_.by_rules(value_slot(format.place)).width() + 1;
        const bool is_plain =
            format.kind == Format::Kind::Text
                ? format.alphabet.count() <= largest_alphabet
                : format.kind == Format::Kind::Array && !format.is_concatenated() && !has_depths(format.type);
        const Span sizes = sizes_of(format);
        if (!is_plain || sizes.high > 1000) return unbounded;
        const Number choices = choices_in(format);
        Number total;
        for (Wide size = sizes.low; size <= sizes.high; ++size) total = total + power(choices, size);
        return total;
    }

    // The value that the lowest digit stands for. That digit is removed.
    Node take(const Format& format, Wide& digits) const {
        const Wide count = floor_of(count_of(format));
        Wide nth = std::exchange(digits, digits / count) % count;
        if (format.is_number())
            return {.number = domain_[value_slot(format.place)].low + nth, .is_number = true};
        const Wide choices = floor_of(choices_in(format));
        Wide size = sizes_of(format).low;
        for (; nth >= floor_of(power(choices, size)); ++size) nth -= floor_of(power(choices, size));
        const std::string letters = text_of(format.alphabet);
        Node node;
        while (size-- > 0) {
            if (format.has_items()) node.items.push_back(take(format.parts[0], nth));
            if (format.is_string())
                node.text += letters[static_cast<std::size_t>(std::exchange(nth, nth / choices) % choices)];
        }
        return node;
    }

    Constraints constraints_;
    Domain domain_;
    Number total_ = 1;
    Wide tried_ = 0;
};

}  // namespace

std::unique_ptr<InputSource> exhaustive_source(const Constraints& constraints) {
    auto source = std::make_unique<EveryInput>(constraints);
    return source->is_small() ? std::move(source) : nullptr;
}

}  // namespace tckit::inputs
