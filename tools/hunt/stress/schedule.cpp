#include "hunt/stress/schedule.h"

#include <algorithm>

#include "hunt/inputs/source.h"

namespace tckit::stress {
namespace {

struct Stage {
    std::uint64_t length;  // of a sweep
    std::uint64_t largest;
    std::uint64_t sweeps;
};

// Large inputs may take seconds each, so many small ones go first. The sweeps are then short, so that the
// worst shapes are met early.
constexpr std::uint64_t opening = 256;
constexpr double top_of_opening = 0.4;
constexpr Stage stages[] = {{64, 12, 1}, {128, 12, 1}, {256, 12, 6}, {512, 12, UINT64_MAX}};

// Where there is nothing to compare.
constexpr std::uint64_t short_sweep = 64;
constexpr std::uint64_t largest_of_short = 8;

// A crash is best found on a tiny input, so a few go before even the early largest.
constexpr std::uint64_t tiny_first = 8;

// Evenly from 0 to 1, and then the largest.
double along_sweep(std::uint64_t step, std::uint64_t length, std::uint64_t largest) {
    if (step + largest >= length) return inputs::largest_scale;
    return static_cast<double>(step) / static_cast<double>(length - largest);
}

double towards_answers(std::uint64_t index) {
    if (index < opening) return top_of_opening * along_sweep(index, opening, 0);
    index -= opening;
    const Stage* stage = stages;
    for (; index / stage->length >= stage->sweeps; ++stage) index -= stage->length * stage->sweeps;
    const double part = along_sweep(index % stage->length, stage->length, stage->largest);
    return std::min(part * part, inputs::largest_scale);
}

}  // namespace

double Schedule::scale_of(std::uint64_t index) const {
    if (aim == Aim::Largest) return inputs::largest_scale;
    if (aim == Aim::Spread) return along_sweep(index + 1, count + 1, count / 32);
    if (count < (aim == Aim::Answers ? opening + stages[0].length : short_sweep))
        return along_sweep(index, count, (count + 6) / 8);
    if (aim == Aim::Answers) return towards_answers(index);
    const std::uint64_t step = index % short_sweep;
    if (aim == Aim::Slowest)
        return index >= short_sweep && index % 4 != 0 ? inputs::largest_scale
                                                      : along_sweep(step, short_sweep, largest_of_short);
    if (step >= tiny_first && step < tiny_first + largest_of_short) return inputs::largest_scale;
    return along_sweep(step < tiny_first ? step : step - largest_of_short, short_sweep, largest_of_short);
}

}  // namespace tckit::stress
