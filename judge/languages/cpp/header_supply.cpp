#include "languages/cpp/header_supply.h"

#include <algorithm>

namespace tckit {
namespace {

// Building a header costs about as much as two compiles without it.
constexpr int solutions_worth_waiting_for = 3;

// A folder of many solutions would otherwise leave a compiler running for each.
constexpr int max_in_background = 2;

std::optional<ReadyHeader> if_ready(const PrecompiledHeader& header) {
    std::optional<PrecompiledHeader::Built> built = header.find();
    return built ? std::optional(ReadyHeader{std::move(*built), header}) : std::nullopt;
}

}  // namespace

std::optional<ReadyHeader> HeaderSupply::get(const PrecompiledHeader& header, bool for_solution) {
    if (!header.is_worthwhile()) return std::nullopt;
    if (std::optional<ReadyHeader> ready = if_ready(header)) return ready;
    if (note_wish(header, for_solution) == solutions_worth_waiting_for && for_solution)
        header.whole().build();
    return if_ready(header.whole());
}

int HeaderSupply::note_wish(const PrecompiledHeader& header, bool for_solution) {
    const std::lock_guard lock(mutex_);
    auto wish =
        std::find_if(wishes_.begin(), wishes_.end(), [&](const Wish& one) { return one.header == header; });
    if (wish == wishes_.end()) wish = wishes_.insert(wish, {header});
    return wish->solutions += for_solution ? 1 : 0;
}

void HeaderSupply::build_missing_in_background() {
    int started = 0;
    for (const Wish& wish : wishes_)
        if (started < max_in_background && !wish.header.find()) {
            wish.header.build_in_background();
            ++started;
        }
    wishes_.clear();
}

}  // namespace tckit
