// Makes and resizes the parts of an input by their formats, within a domain. It knows no other rule.
#pragma once

#include "hunt/inputs/domain.h"
#include "hunt/inputs/draw.h"

namespace tckit::inputs {

class Drafter {
public:
    Drafter(const Domain& domain, Random& random, Ambition ambition)
        : domain_(domain), random_(random), ambition_(ambition) {}

    Input whole_input();

    // A draft with no node for each number, if every parameter is an integer, or an array or table of them.
    std::optional<Arguments> plain_arguments();

    // These three leave the node's own text up to date. The last two get as near as the domain allows.
    void redraw(const Format& format, Node& node);
    void set_size(const Format& format, Node& list, Wide size);
    void set_length(const Format& format, Node& text, Wide length);

private:
    Value plain_table(const Format& format, std::size_t count);
    void fill(const Format& format, const std::vector<Node*>& nodes);
    std::vector<Wide> numbers_for(const Format& format, std::size_t count);
    void fill_numbers(const Format& format, const std::vector<Node*>& nodes);
    void fill_lists(const Format& format, const std::vector<Node*>& nodes);
    void fill_choices(const Format& format, const std::vector<Node*>& nodes);
    void borrow(const Format& call, const std::vector<Node*>& calls);
    void fill_concatenation(const Format& format, Node& array);
    void fit(const Format& format, Node& text, Span lengths);
    void set_digits(const Format& format, Node& numeral, Wide length);
    void share_out(const Format& format, Node& text, Wide length);

    const Domain& domain_;
    Random& random_;
    Ambition ambition_;
};

}  // namespace tckit::inputs
