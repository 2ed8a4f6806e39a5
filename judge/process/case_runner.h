// Runs one program on many inputs, each from a fresh start and under limits, and measures it.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "process/child.h"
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

// What a case's own account of its end comes to. Any part may be empty.
struct LastWords {
    std::string fault = {};  // "assertion `n > 0` failed", "heap-buffer-overflow"
    std::string place = {};  // "solution/A.cpp:7", the innermost line in the user's files
    std::string hint = {};   // what to do about it, or what was odd about a result
    bool overflowed_stack = false;
    bool ran_out_of_memory = false;
};

struct Outcome {
    Measurement measured;
    LastWords said;
};

// A program that serves cases, as protocol.h says.
struct Service {
    std::string title;  // "the Python harness"
    Launch launch;      // less its descriptors; the folder for cases is made inside its `folder`
    std::function<void(Outcome&)> interpret = {};

    // How long it may take to start, or to answer once a case has been killed.
    int patience_s = 5;

    // If it keeps the memory limit in a way of its own: the judge steps in only at this much resident.
    int resident_mb = 0;

    // Cases run in the server's own process, so its end is theirs. It reports their time by the wall clock.
    bool shares_process = false;

    // In the output of a server that has died, shows that it died by no fault of the case's.
    std::string_view crash_sign = {};
};

// For one thread at a time.
class CaseRunner {
public:
    CaseRunner(Service service, const Limits& limits);
    ~CaseRunner();

    // `time_s` stands in for the time limit, and the input is within protocol::max_input_bytes. Throws Error
    // only if the machine fails us, never for what the program does.
    Outcome run(std::string_view input, double time_s);

private:
    class Server;

    Service service_;
    Limits limits_;
    std::unique_ptr<Server> server_;
};

}  // namespace tckit
