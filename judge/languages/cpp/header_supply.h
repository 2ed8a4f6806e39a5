// Decides when a precompiled header is built: after the run, or during it if enough solutions share it.
#pragma once

#include <mutex>

#include "languages/cpp/precompiled.h"

namespace tckit {

struct ReadyHeader : PrecompiledHeader::Built {
    PrecompiledHeader header;
};

class HeaderSupply {
public:
    // That header or its whole form, if one is built. Threads may ask at once. Only a solution's wish
    // counts as a sign that more will follow; a problem's own code comes in ones and twos.
    std::optional<ReadyHeader> get(const PrecompiledHeader& header, bool for_solution);

    // Call it when no other thread is running.
    void build_missing_in_background();

private:
    struct Wish {
        PrecompiledHeader header;
        int solutions = 0;
    };

    int note_wish(const PrecompiledHeader& header, bool for_solution);

    std::mutex mutex_;
    std::vector<Wish> wishes_;
};

}  // namespace tckit
