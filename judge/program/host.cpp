#include "program/host.h"

#include <sys/wait.h>

#include <algorithm>
#include <chrono>

#include "base/error.h"
#include "base/strings.h"
#include "process/platform.h"
#include "process/temp_folder.h"
#include "process/watchdog.h"
#include "program/host_link.h"

namespace tckit {
namespace {

using Message = HostLink::Message;
using Clock = std::chrono::steady_clock;

// For whatever a host does that is not a case's to answer for, such as starting.
constexpr std::chrono::seconds host_patience{60};

// The system counts a running process's time in steps of this.
constexpr double clock_step_ms = 10;

void read_status(int status, Measurement& measured) {
    measured.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    measured.exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
}

void read_account(Message account, Outcome& outcome) {
    auto& [measured, said] = outcome;
    const std::string& ending = account.texts.at(0);
    read_status(static_cast<int>(account.numbers.at(0)), measured);
    measured.cpu_ms = static_cast<double>(account.numbers.at(1)) / 1000;
    measured.memory_kb = account.numbers.at(2);
    said.place = account.texts.at(2);
    said.hint = account.texts.at(3);
    const std::string& trace = account.texts.at(4);
    if (!trace.empty() && !measured.output.empty() && !measured.output.ends_with('\n'))
        measured.output += '\n';
    measured.output += trace;
    measured.result = std::move(account.texts.at(5));

    if (ending == "returned") measured.ending = protocol::Ending::Returned;
    if (ending == "exception") measured.ending = protocol::Ending::Exception;
    if (ending == "exception") measured.exception = account.texts[1];
    if (ending == "fault") said.fault = account.texts[1];
    if (ending == "stack") said.overflowed_stack = true;
    if (ending == "memory") said.ran_out_of_memory = true;
    if (ending == "forks") measured.ending = protocol::Ending::TooManyForks;
    if (ending == "large" || measured.result.size() > protocol::max_result_bytes)
        measured.ending = protocol::Ending::ResultTooLarge;
}

class HostedRunner : public Runner {
public:
    HostedRunner(Host host, const Limits& limits)
        : host_(std::move(host)), limits_(limits), folder_(host_.launch.folder) {
        host_.launch.folder = folder_.path();
        host_.launch.limits.push_back({RLIMIT_FSIZE, max_written_bytes});
        host_.launch.limits.push_back({RLIMIT_CORE, 0});
        limits_.memory_mb = host_.resident_mb;
    }

    ~HostedRunner() override { end_host(); }

    Outcome run(std::string_view input, double time_s) override {
        if (input.size() > protocol::max_input_bytes)
            throw Error("a case's values take more than " + std::to_string(protocol::max_input_bytes >> 20) +
                        " MB");
        if (case_pid_ != 0 || (link_ && link_->process().has_ended())) end_host();
        if (!link_) start_host();
        limits_.time_s = time_s;
        const platform::Sample before = host_sample();
        link_->send(input);
        case_pid_ = awaited_pid();

        Outcome outcome;
        Measurement& measured = outcome.measured;
        std::optional<Message> account = supervised(before, measured.stop);
        if (account && account->texts.at(0) == "trouble") fail("failed: " + account->texts.at(1));
        const bool spent = !account || account->numbers.at(3) != 0;
        const double used_ms = 1000 * (host_sample().user_s - before.user_s);
        if (account) {
            measured.output = link_->take_output();
            read_account(std::move(*account), outcome);
        } else {
            read_death(measured);
            measured.cpu_ms = std::max(used_ms, 0.0);
        }
        // Neither waiting for a core nor compiling on another one is the case's doing.
        if (host_.shares_process && used_ms >= 0)
            measured.cpu_ms = std::min(measured.cpu_ms, used_ms + clock_step_ms);
        // A host may turn the signal for a file that is too large into an exception.
        if (measured.ending == protocol::Ending::Exception && folder_.holds_more_than(max_written_bytes - 1))
            measured.stop = Stop::Disk;
        case_pid_ = 0;
        if (spent) end_host();
        folder_.clear();
        return outcome;
    }

private:
    platform::Sample host_sample() const {
        return host_.shares_process ? platform::sample(host_pid_) : platform::Sample();
    }

    void start_host() {
        link_ = std::make_unique<HostLink>(host_.launch);
        host_pid_ = awaited_pid();
        link_->take_output();
    }

    // A host that forks gets the time to clear up after a case that is still running.
    void end_host() {
        if (link_ && case_pid_ != 0 && !host_.shares_process) {
            kill(case_pid_, SIGKILL);
            link_->dismiss();
        }
        case_pid_ = 0;
        link_.reset();
    }

    [[noreturn]] void fail(const std::string& what) {
        const std::string output = link_->take_output();
        end_host();
        throw Error("the " + host_.title + " harness " + what + (output.empty() ? "" : "\n" + output));
    }

    pid_t awaited_pid() {
        for (const auto deadline = Clock::now() + host_patience;
             Clock::now() < deadline && !link_->is_closed();) {
            const std::optional<Message> message = link_->next(Watchdog::tick_ms);
            if (message && message->texts.empty()) return static_cast<pid_t>(message->numbers[0]);
            if (message) fail("failed: " + message->texts.at(1));
        }
        fail("did not start");
    }

    // Nothing if the host died.
    std::optional<Message> supervised(const platform::Sample& before, Stop& stop) {
        Watchdog watchdog(limits_, folder_, before);
        auto deadline = Clock::time_point::max();
        while (!link_->is_closed()) {
            if (std::optional<Message> account = link_->next(Watchdog::tick_ms)) return account;
            if (Clock::now() > deadline) fail("stopped answering");
            const int signal = watchdog.look_at(case_pid_);
            if (signal == 0) continue;
            stop = watchdog.stop();
            deadline = std::min(deadline, Clock::now() + host_patience);
            kill(case_pid_, host_.shares_process ? SIGKILL : signal);
            link_->process().send(SIGCONT);  // in case the solution stopped its parent
        }
        return std::nullopt;
    }

    void read_death(Measurement& measured) {
        if (!host_.shares_process) fail("ended during a case");
        read_status(link_->process().wait_at_most(1), measured);
        measured.output = link_->take_output();
        if (measured.stop == Stop::None && contains(measured.output, host_.crash_sign))
            fail("crashed\n" + measured.output);
    }

    Host host_;
    Limits limits_;
    TempFolder folder_;  // files that a case writes land here, not in the workspace
    std::unique_ptr<HostLink> link_;
    pid_t host_pid_ = 0;
    pid_t case_pid_ = 0;  // while one is running
};

}  // namespace

std::unique_ptr<Runner> hosted_runner(Host host, const Limits& limits) {
    return std::make_unique<HostedRunner>(std::move(host), limits);
}

}  // namespace tckit
