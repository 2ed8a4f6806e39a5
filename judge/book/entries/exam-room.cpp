// call: ExamRoom
// examples: 0c98
// settles: 287e bf13

// Whether a leaver is seated depends on the seats that were given, so the room is played out, slowly.
struct Room {
    int n;
    vector<int> taken = {};

    void seat() {
        pair<int, int> best = {taken.empty() ? n : taken[0], 0};  // the distance, and minus the seat
        for (size_t i = 1; i < taken.size(); ++i)
            best = max(best, {(taken[i] - taken[i - 1]) / 2, -(taken[i] + taken[i - 1]) / 2});
        if (!taken.empty()) best = max(best, {n - 1 - taken.back(), 1 - n});
        taken.insert(lower_bound(taken.begin(), taken.end(), -best.second), -best.second);
    }
    void leave(int seat) { taken.erase(find(taken.begin(), taken.end(), seat)); }
};

bool valid(vector<string> calls, vector<vector<Item>> arguments) {
    Room room = {arguments[0][0].as<int>()};
    for (size_t call = 1; call < calls.size(); ++call) {
        const bool leaves = calls[call] == "leave";
        if (leaves ? !has(room.taken, arguments[call][0].as<int>()) : size_of(room.taken) == room.n)
            return false;
        leaves ? room.leave(arguments[call][0].as<int>()) : room.seat();
    }
    return true;
}

void generate(vector<string>& calls, vector<vector<Item>>& arguments, mt19937_64& random, double scale) {
    Room room = {int(magnitude(random, 1, size_at(random, scale, 12, 1e9)))};
    const int rarity = between(random, 2, 5);
    Script script(calls, arguments, {Item(room.n)});
    for (int left = size_at(random, scale, 2, 10000); left > 0; --left) {
        if (size_of(room.taken) == room.n || (!room.taken.empty() && one_in(random, rarity))) {
            const int seat = pick(random, room.taken);
            script.add("leave", {Item(seat)});
            room.leave(seat);
        } else {
            script.add("seat");
            room.seat();
        }
    }
}

void prove() {
    PROVE(valid({"ExamRoom", "seat", "seat", "leave"}, {{Item(6)}, {}, {}, {Item(5)}}));
    PROVE(!valid({"ExamRoom", "seat", "seat", "leave"}, {{Item(6)}, {}, {}, {Item(2)}}));
    PROVE(!valid({"ExamRoom", "seat", "seat"}, {{Item(1)}, {}, {}}));
    PROVE(always(generate, valid, vector<string>{"ExamRoom", "seat", "seat", "leave"},
                 vector<vector<Item>>{{Item(6)}, {}, {}, {Item(5)}}));
}
