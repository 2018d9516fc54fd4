#pragma once

#include <string>

namespace idemsim::test {

// The relay crashes before it marks its row, so the message comes twice. An inbox absorbs that.
inline const std::string kShopScenario =
    "scenario = '''\n"
    "service.steps = ['work', 'write', 'outbox']\nbroker = {}\n"
    "consumer.steps = ['work', 'ship']\neffect.ship.at = 'database'\n"
    "fault = [{ kind = 'crash', point = 'outbox.mark' }]\n"
    "'''\n";
inline const std::string kInboxOff =
    "set = ['layer.inbox.kind=unique_index', 'layer.inbox.on=ship', 'layer.inbox.enabled=false']\n";

// The first step's change declares the inbox; the second compares designs by its metrics.
inline const std::string kShopLesson =
    "format = 1\ntitle = 'Shop'\n[[step]]\ntitle = 'One'\nquestion = 'How many?'\n" +
    kShopScenario +
    "ask = 'effects.ship.duplicated'\nchoices = [0, 1]\nanswer = 1\nreveal = 'Twice.'\n"
    "expect = ['effects.write.once=1']\n"
    "[step.change]\nlabel = 'An inbox.'\n"
    "set = ['layer.inbox.kind=unique_index', 'layer.inbox.on=ship']\n"
    "expect = ['layers.inbox.caught=1']\nanswer = 0\nreveal = 'Once.'\n"
    "[[step]]\ntitle = 'Two'\nquestion = 'Which?'\n" +
    kShopScenario + kInboxOff +
    "ask = 'harmed'\ncolumns = ['layers.inbox.caught', 'effects.ship.duplicated']\n"
    "design = [{ id = 'bare', en = 'Bare' }, "
    "{ id = 'inbox', en = 'Inbox', set = ['layer.inbox.enabled=true'] }]\n"
    "answer = 'inbox'\nreveal = 'The inbox.'\n"
    "[step.change]\nlabel = 'No relay.'\nset = ['service.steps=[work,write,publish]']\n"
    "answer = ['bare', 'inbox']\nreveal = 'Either.'\n";

inline const std::string kShopExercise =
    "format = 1\nexercise = 'design'\ntitle = 'Shop'\ntask = 'Ship once.'\n" + kShopScenario +
    kInboxOff +
    "editable = ['layer.inbox', 'consumer.steps']\nexpect = ['effects.ship.once=1']\n"
    "solutions = [['layer.inbox.enabled=true']]\ncase = [{ en = 'The relay crashes' }]\n";

}  // namespace idemsim::test
