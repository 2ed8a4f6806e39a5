#include "program/host.h"

#include <algorithm>

#include "base/error.h"
#include "base/strings.h"
#include "process/supervisor.h"
#include "program/host_link.h"

namespace tckit {
namespace {

using Message = HostLink::Message;

// For whatever a host does that is not a case's to answer for, such as starting.
constexpr int host_patience_s = 60;

// The system counts a running process's time in steps of this.
constexpr double clock_step_ms = 10;

void read_account(Message account, Outcome& outcome) {
    auto& [measured, said] = outcome;
    const std::string& ending = account.texts.at(0);
    read_status(static_cast<int>(account.numbers.at(0)), measured);
    measured.cpu_ms = static_cast<double>(account.numbers.at(1)) / 1000;
    measured.memory_kb = account.numbers.at(2);
    measured.calls = static_cast<std::size_t>(account.numbers.at(4));
    measured.text = account.texts.at(1);
    said.place = account.texts.at(2);
    said.hint = account.texts.at(3);
    const std::string& trace = account.texts.at(4);
    if (!trace.empty() && !measured.output.empty() && !measured.output.ends_with('\n'))
        measured.output += '\n';
    measured.output += trace;
    measured.result = std::move(account.texts.at(5));

    if (ending == "returned") measured.ending = protocol::Ending::Returned;
    if (ending == "exception") measured.ending = protocol::Ending::Exception;
    if (ending == "fault") measured.ending = protocol::Ending::Unfit;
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
        if (case_pid_ != 0 || (link_ && link_->process().has_ended())) end_host();
        if (!link_) start_host();
        limits_.time_s = time_s;
        const platform::Sample before = host_sample();
        link_->send(input);

        Outcome outcome;
        Measurement& measured = outcome.measured;
        std::optional<Message> account = awaited_account(before, measured);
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
        std::optional<Message> ready;
        for (int left = host_patience_s * 1000 / tick_ms; left > 0 && !ready && !link_->is_closed(); --left)
            ready = next_message();
        if (!ready) fail("did not start");
        host_pid_ = static_cast<pid_t>(ready->numbers[0]);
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

    std::optional<Message> next_message() {
        std::optional<Message> message = link_->next(tick_ms);
        if (message && !message->texts.empty() && message->texts[0] == "trouble")
            fail("failed: " + message->texts.at(1));
        return message;
    }

    // Nothing if the host died.
    std::optional<Message> awaited_account(const platform::Sample& before, Measurement& measured) {
        using State = Supervised::State;
        std::optional<Message> account;
        const auto await = [&] {
            std::optional<Message> message = next_message();
            if (message && message->texts.empty()) {
                case_pid_ = static_cast<pid_t>(message->numbers[0]);
                measured.calls = static_cast<std::size_t>(message->numbers.at(1));
            } else {
                account = std::move(message);
            }
            if (case_pid_ == 0) return link_->is_closed() ? State::Hopeless : State::Starting;
            return account || link_->is_closed() ? State::Ended : State::Running;
        };
        const auto pass_on = [&](int signal) {
            kill(case_pid_, host_.shares_process ? SIGKILL : signal);
            link_->process().send(SIGCONT);  // in case the solution stopped its parent
        };
        Supervised one = {await, [&] { return case_pid_; }, pass_on, host_patience_s};
        if (host_.shares_process) one.shared = before;
        const std::optional<Stop> stopped = supervise(one, limits_, folder_);
        if (!stopped) fail("did not start");
        measured.stop = *stopped;
        return account;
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
