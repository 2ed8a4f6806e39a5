// call: Twitter
// examples: 7b4b
// settles: 40f3 8af2

bool valid(const vector<string>& calls, const vector<vector<Item>>& arguments) {
    vector<int> tweets;
    for (int call = 1; call < size_of(calls); ++call) {
        if (calls[call] == "postTweet") tweets.push_back(arguments[call][1].as<int>());
        if (calls[call].ends_with("follow") && arguments[call][0] == arguments[call][1]) return false;
    }
    return all_distinct(tweets);
}

// Few users, so that feeds fill.
void generate(vector<string>& calls, vector<vector<Item>>& arguments, mt19937_64& random, double scale) {
    const int count = size_at(random, scale, 6, 30000),
              users = magnitude(random, 2, min(2 + count / 10, 500));
    vector<int> tweets = shuffled(random, from_to(0, min(count, 10000)));
    Script script(calls, arguments, {});
    while (size_of(calls) <= count) {
        const int user = between(random, 1, users),
                  other = (user + between(random, 0, users - 2)) % users + 1, kind = between(random, 0, 8);
        if (kind < 4 && !tweets.empty()) {
            script.add("postTweet", {Item(user), Item(tweets.back())});
            tweets.pop_back();
        } else if (kind < 6) {
            script.add("getNewsFeed", {Item(user)});
        } else {
            script.add(kind < 8 ? "follow" : "unfollow", {Item(user), Item(other)});
        }
    }
}

void prove() {
    const vector<Item> pair = {Item(7), Item(7)};
    PROVE(valid({"Twitter", "postTweet"}, {{}, pair}));
    PROVE(!valid({"Twitter", "postTweet", "postTweet"}, {{}, pair, pair}) &&
          !valid({"Twitter", "follow"}, {{}, pair}));
    PROVE(always(generate, valid, vector<string>{"Twitter"}, vector<vector<Item>>()));
}
