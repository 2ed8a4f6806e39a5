// Lists a small domain: all that the formats and spans allow, less what breaks a rule.
#include <algorithm>

#include "hunt/inputs/domain.h"
#include "hunt/inputs/generator.h"
#include "hunt/inputs/source.h"

namespace tckit::inputs {
namespace {

using Choices = std::vector<Node>;

// All ways to take one from each, in order. `take` is given the positions.
void for_each_combination(const std::vector<std::size_t>& counts,
                          const std::function<void(const std::vector<std::size_t>&)>& take) {
    if (std::count(counts.begin(), counts.end(), 0) > 0) return;
    for (std::vector<std::size_t> at(counts.size());;) {
        take(at);
        std::size_t digit = counts.size();
        while (digit > 0 && ++at[digit - 1] == counts[digit - 1]) at[--digit] = 0;
        if (digit == 0) return;
    }
}

// How many values the format has, or something vast. Numerals and formats have too many spellings to promise
// all.
Number count_of(const Domain& domain, const Format& format) {
    const bool is_text = format.kind == Format::Kind::Text;
    if (format.kind == Format::Kind::Integer) return domain.by_rules(value_slot(format.place)).width() + 1;
    if (!is_text && (format.kind != Format::Kind::Array || format.is_concatenated())) return unbounded;
    const Span sizes = domain.by_rules(is_text ? length_slot(format.place) : size_slot(format.place));
    const Number choices = is_text ? format.alphabet.count() : count_of(domain, format.parts[0]);
    if (sizes.high > 1000 || (is_text && format.alphabet.count() > largest_alphabet)) return unbounded;
    Number total;
    for (Wide size = sizes.low; size <= sizes.high; ++size) total = total + power(choices, size);
    return total;
}

Choices choices_of(const Domain& domain, const Format& format) {
    Choices all;
    if (format.kind == Format::Kind::Integer) {
        const Span values = domain[value_slot(format.place)];
        for (Wide value = values.low; value <= values.high; ++value)
            set_number(format, all.emplace_back(), value);
        return all;
    }
    const bool is_text = format.kind == Format::Kind::Text;
    const Span sizes = domain.by_rules(is_text ? length_slot(format.place) : size_slot(format.place));
    const std::string letters = text_of(format.alphabet);
    const Choices items = is_text || sizes.high == 0 ? Choices() : choices_of(domain, format.parts[0]);
    for (Wide size = sizes.low; size <= sizes.high; ++size) {
        const std::vector<std::size_t> counts(static_cast<std::size_t>(size),
                                              is_text ? letters.size() : items.size());
        for_each_combination(counts, [&](const std::vector<std::size_t>& chosen) {
            Node& node = all.emplace_back();
            for (const std::size_t at : chosen)
                is_text ? node.text.push_back(letters[at]) : node.items.push_back(items[at]);
        });
    }
    return all;
}

class Listed : public InputSource {
public:
    explicit Listed(std::vector<Arguments> inputs) : inputs_(std::move(inputs)) {}

    std::optional<Arguments> next(double) override {
        if (given_ == inputs_.size()) return std::nullopt;
        return std::move(inputs_[given_++]);
    }

private:
    std::vector<Arguments> inputs_;
    std::size_t given_ = 0;
};

}  // namespace

std::optional<std::vector<Arguments>> every_input(const Constraints& constraints, std::size_t most) {
    const RuleBook& book = constraints.book();
    const Domain domain(book);
    Number total = 1;
    for (const Format& format : book.formats) total = total * count_of(domain, format);
    if (domain.obstacle() != nullptr || most < total) return std::nullopt;
    std::vector<Choices> choices;
    std::vector<std::size_t> counts;
    for (const Format& format : book.formats)
        counts.push_back(choices.emplace_back(choices_of(domain, format)).size());
    std::vector<Arguments> inputs;
    for_each_combination(counts, [&](const std::vector<std::size_t>& chosen) {
        Input input;
        for (std::size_t at = 0; at < chosen.size(); ++at) input.push_back(choices[at][chosen[at]]);
        if (book.first_broken(input) == nullptr) inputs.push_back(arguments_from(book.signature, input));
    });
    return inputs;
}

std::unique_ptr<InputSource> exhaustive_source(const Constraints& constraints) {
    std::optional<std::vector<Arguments>> inputs = every_input(constraints, 100'000);
    return inputs ? std::make_unique<Listed>(std::move(*inputs)) : nullptr;
}

}  // namespace tckit::inputs
