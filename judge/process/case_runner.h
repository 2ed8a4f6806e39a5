// Runs one program on many inputs, each in a fresh process under limits, and measures it.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "process/protocol.h"

namespace tckit {

struct Limits {
    double time_s = 2;  // of user CPU
    int memory_mb = 256;
    int stack_mb = 256;
    bool sanitized = false;  // the program has AddressSanitizer in it
};

// Why the runner ended a case that was still running.
enum class Stop : std::uint8_t { None, Cpu, Waiting, Wall, Memory, Disk };

// A case may wait this much longer than its time limit, and take this much longer in all.
constexpr double waiting_grace_s = 1;
constexpr double wall_grace_s = 3;

// For each file that a case writes, and for all those in its folder together.
constexpr std::int64_t max_written_bytes = 64 << 20;

// Resident memory includes the C++ library, which is not the solution's.
constexpr std::int64_t library_kb = 8 << 10;

// Facts only. What they mean is the verdict's business.
struct Measurement {
    Stop stop = Stop::None;
    protocol::Ending ending = protocol::Ending::Untold;
    std::int64_t amount = 0;  // see protocol::Ending
    std::string text = {};    // likewise
    bool allocation_failed = false;
    std::int64_t stack_bytes = 0;  // in use at that moment
    int signal = 0;                // that ended it, or 0
    int exit_code = 0;
    std::size_t calls = 0;  // of the user's methods that were begun, if that is known
    double cpu_ms = 0;
    std::int64_t memory_kb = 0;
    std::string result = {};  // as the harness encoded it
    std::string output = {};  // stdout and stderr together, capped
};

// For one thread at a time. The program must have been linked with the harness.
class CaseRunner {
public:
    CaseRunner(std::string program, const Limits& limits);
    ~CaseRunner();

    // `time_s` stands in for the time limit, and the input is within protocol::max_input_bytes. Throws Error
    // only if the machine fails us, never for what the program does.
    Measurement run(std::string_view input, double time_s);

private:
    class Server;

    std::string program_;
    Limits limits_;
    std::unique_ptr<Server> server_;
};

}  // namespace tckit
