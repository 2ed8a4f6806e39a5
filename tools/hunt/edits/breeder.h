// The sources that learn from outcomes. Each keeps some earlier inputs, and edits those.
#pragma once

#include <map>

#include "hunt/edits/editor.h"
#include "hunt/inputs/source.h"

namespace tckit::edits {

// Keeps a few inputs for each kind of answer, and favours the rare kinds. Where chance nearly always
// gives "NO", one "YES" is thus enough to start from.
class Breeder : public InputSource {
public:
    Breeder(Editor& editor, const std::vector<Case>& known, std::uint64_t seed);

    std::optional<Arguments> next(double scale) override;
    void tell(const Arguments& args, const Feedback& feedback) override;

private:
    struct Kind {
        std::uint64_t times_met = 0;
        std::vector<Arguments> inputs;
    };
    struct Shelf {
        std::map<std::uint64_t, std::size_t> places;
        std::vector<Kind> kinds;
        std::size_t bulk = 0;
    };

    const Arguments& parent_from(const Shelf& shelf);

    Editor& editor_;
    std::vector<Arguments> known_;
    Shelf usual_;
    Shelf largest_;  // apart, so that large inputs do not slow the whole hunt
    Random random_;
};

// Keeps the slowest inputs.
class Climber : public InputSource {
public:
    Climber(Editor& editor, std::uint64_t seed) : editor_(editor), random_(seed) {}

    std::optional<Arguments> next(double scale) override;
    void tell(const Arguments& args, const Feedback& feedback) override;

private:
    struct Timed {
        double cpu_ms;
        Arguments args;
    };

    Editor& editor_;
    std::vector<Timed> slowest_;  // the slowest first
    Random random_;
};

}  // namespace tckit::edits
