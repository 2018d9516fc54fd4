<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
  <context>
    <name>idemsim</name>
    <message>
      <source>"%1" alone is met at %2.</source>
      <translation>单看“%1”，取 %2 时满足。</translation>
    </message>
    <message>
      <source>"%1" alone is met in %2 of %3 cells.</source>
      <translation>单看“%1”，%3 个组合中有 %2 个满足。</translation>
    </message>
    <message>
      <source>"%1" already names a part of the system. Choose another name.</source>
      <translation>“%1”已是系统中某个部分的名称，请换一个。</translation>
    </message>
    <message>
      <source>"%1" and "%2" are the same percentile. Keep the columns of one measurement.</source>
      <translation>“%1”和“%2”是同一个分位数。请只保留同一项测量的列。</translation>
    </message>
    <message>
      <source>"%1" belongs in the consumer. Move it to consumer.steps, or remove it.</source>
      <translation>“%1”只能用在消费者里。请把它移到 consumer.steps，或者去掉。</translation>
    </message>
    <message>
      <source>"%1" belongs in the service. Move it to service.steps, or remove it.</source>
      <translation>“%1”只能用在服务里。请把它移到 service.steps，或者去掉。</translation>
    </message>
    <message>
      <source>"%1" belongs to the exercise, and stays locked.</source>
      <translation>“%1”由练习规定，不能修改。</translation>
    </message>
    <message>
      <source>"%1" commits with its write. Move it before "commit", or use "publish".</source>
      <translation>"%1" 要和写入一起提交。请把它移到 "commit" 之前，或者改用 "publish"。</translation>
    </message>
    <message>
      <source>"%1" goes with a write to the database. Add "write" before it, or use "publish".</source>
      <translation>“%1”要配合数据库写入使用。请在它前面加上 "write"，或改用 "publish"。</translation>
    </message>
    <message>
      <source>"%1" happens outside, and this layer guards a row in the database. Use a provider_key.</source>
      <translation>“%1”发生在外部，而这一层保护的是数据库里的行。请改用 provider_key。</translation>
    </message>
    <message>
      <source>"%1" has nothing to commit. List "transaction" and a write before it, or remove it.</source>
      <translation>"%1" 没有可提交的内容。请在它之前列出 "transaction" 和一次写入，或者去掉它。</translation>
    </message>
    <message>
      <source>"%1" is a dashboard's series, with a row at each step of its clock.</source>
      <translation>“%1”是监控面板的时间序列，每个时间点一行。</translation>
    </message>
    <message>
      <source>"%1" is a row in the database, and this layer guards an outside effect. Use a unique_index.</source>
      <translation>“%1”是数据库里的行，而这一层保护的是外部效果。请改用 unique_index。</translation>
    </message>
    <message>
      <source>"%1" is empty.</source>
      <translation>“%1”是空的。</translation>
    </message>
    <message>
      <source>"%1" is in no list of steps, so it never happens.</source>
      <translation>“%1”不在任何步骤列表里，所以不会发生。</translation>
    </message>
    <message>
      <source>"%1" is listed but not in use, so every cell skips it. Switch [%2] on.</source>
      <translation>“%1”已列入步骤但没有启用，每个组合都会跳过它。请启用 [%2]。</translation>
    </message>
    <message>
      <source>"%1" is listed twice. Remove one.</source>
      <translation>“%1”列了两次，请去掉一个。</translation>
    </message>
    <message>
      <source>"%1" is missed everywhere.</source>
      <translation>“%1”在所有取值下都未达标。</translation>
    </message>
    <message>
      <source>"%1" is no step of this system.</source>
      <translation>“%1”不是这个系统的步骤。</translation>
    </message>
    <message>
      <source>"%1" is not an address of this computer.</source>
      <translation>“%1”不是本机的地址。</translation>
    </message>
    <message>
      <source>"%1" is not known here.</source>
      <translation>无法识别“%1”。</translation>
    </message>
    <message>
      <source>"%1" is not known here. Add it to [param].</source>
      <translation>这里没有“%1”。请把它加入 [param]。</translation>
    </message>
    <message>
      <source>"%1" is not known here. Did you mean "%2"?</source>
      <translation>无法识别“%1”。是不是想写“%2”？</translation>
    </message>
    <message>
      <source>"%1" is too long for a latency. Check the column and the unit.</source>
      <translation>“%1”作为延迟太长了，请检查所选的列和单位。</translation>
    </message>
    <message>
      <source>"%1" is undecided at %2, and missed elsewhere.</source>
      <translation>“%1”在%2下未定，其余均未达标。</translation>
    </message>
    <message>
      <source>"%1" is undecided everywhere.</source>
      <translation>“%1”在所有取值下都未定。</translation>
    </message>
    <message>
      <source>"%1" marks decimals differently from the rows above.</source>
      <translation>“%1”的小数点写法与前面各行不同。</translation>
    </message>
    <message>
      <source>"%1" needs a broker. Switch [broker] on, or remove it.</source>
      <translation>“%1”需要消息队列。请启用 [broker]，或去掉这一步。</translation>
    </message>
    <message>
      <source>"%1" needs a provider. Switch [payment] on, or remove it.</source>
      <translation>“%1”需要渠道。请启用 [payment]，或去掉这一步。</translation>
    </message>
    <message>
      <source>"%1" needs traffic.operation = "%2".</source>
      <translation>“%1”需要 traffic.operation = "%2"。</translation>
    </message>
    <message>
      <source>"%1" sits inside the effect that %2.on names. Remove it from the list.</source>
      <translation>“%1”在 %2.on 指定的效果内部起作用。请把它从列表中去掉。</translation>
    </message>
    <message>
      <source>"%1" sums up many requests in each row.</source>
      <translation>“%1”的每一行都是多个请求的汇总。</translation>
    </message>
    <message>
      <source>"%1" with %2</source>
      <translation>“%1”（实际为%2）</translation>
    </message>
    <message>
      <source>"%1" works on the page, and not in a handler. Remove it from the list.</source>
      <translation>“%1”作用于页面，不在处理程序里。请把它从列表中去掉。</translation>
    </message>
    <message>
      <source>"%1" wraps the steps after it, and there are none.</source>
      <translation>“%1”会包住它后面的步骤，但它后面没有步骤。</translation>
    </message>
    <message>
      <source>"%1%2" cannot be changed. Use a local of your own.</source>
      <translation>“%1%2”不能修改。请用你自己的局部变量。</translation>
    </message>
    <message>
      <source>%1</source>
      <translation>%1</translation>
    </message>
    <message>
      <source>%1
%2</source>
      <translation>%1
%2</translation>
    </message>
    <message>
      <source>%1
is undecided</source>
      <translation>%1
未定</translation>
    </message>
    <message>
      <source>%1
is undecided on fresh seeds</source>
      <translation>%1
换用新种子后未定</translation>
    </message>
    <message>
      <source>%1
meets the goals</source>
      <translation>%1
达标</translation>
    </message>
    <message>
      <source>%1
misses a goal</source>
      <translation>%1
未达标</translation>
    </message>
    <message>
      <source>%1 #%2</source>
      <translation>%1 #%2</translation>
    </message>
    <message>
      <source>%1 %2</source>
      <extracomment>Two whole sentences, one after the other.</extracomment>
      <translation>%1%2</translation>
    </message>
    <message>
      <source>%1 %2 → %3</source>
      <translation>%1 %2 → %3</translation>
    </message>
    <message>
      <source>%1 %2.</source>
      <translation>%1%2。</translation>
    </message>
    <message>
      <source>%1 %2: %3</source>
      <extracomment>An execution, a layer's verdict on it, and the cause.</extracomment>
      <translation>%1：%2（%3）</translation>
    </message>
    <message>
      <source>%1 (%2 changed)</source>
      <translation>%1（已改 %2 项）</translation>
    </message>
    <message>
      <source>%1 (%2 to %3)</source>
      <translation>%1（%2 至 %3）</translation>
    </message>
    <message>
      <source>%1 (%2)</source>
      <translation>%1（%2）</translation>
    </message>
    <message>
      <source>%1 (after line %2)</source>
      <translation>%1（第 %2 行之后）</translation>
    </message>
    <message>
      <source>%1 (between lines %2 and %3)</source>
      <translation>%1（第 %2 行与第 %3 行之间）</translation>
    </message>
    <message>
      <source>%1 (intent %2)</source>
      <translation>%1（意图 %2）</translation>
    </message>
    <message>
      <source>%1 (line %2)</source>
      <translation>%1（第 %2 行）</translation>
    </message>
    <message>
      <source>%1 (log scale)</source>
      <translation>%1（对数刻度）</translation>
    </message>
    <message>
      <source>%1 (share)</source>
      <translation>%1（占比）</translation>
    </message>
    <message>
      <source>%1 + %2</source>
      <translation>%1 + %2</translation>
    </message>
    <message>
      <source>%1 a day</source>
      <translation>每天 %1</translation>
    </message>
    <message>
      <source>%1 a year</source>
      <translation>每年 %1</translation>
    </message>
    <message>
      <source>%1 and %2</source>
      <translation>%1和%2</translation>
    </message>
    <message>
      <source>%1 answers “%2”.</source>
      <translation>%1返回“%2”。</translation>
    </message>
    <message>
      <source>%1 arrives %2 late</source>
      <translation>%1晚到 %2</translation>
    </message>
    <message>
      <source>%1 arrives again %2 later</source>
      <translation>%1在 %2 后再次到达</translation>
    </message>
    <message>
      <source>%1 at %2</source>
      <translation>%2 时%1</translation>
    </message>
    <message>
      <source>%1 at %2 (%3)</source>
      <translation>%2 时%1（%3）</translation>
    </message>
    <message>
      <source>%1 at least %2</source>
      <translation>%1至少 %2</translation>
    </message>
    <message>
      <source>%1 at line %2</source>
      <translation>%1（第 %2 行处）</translation>
    </message>
    <message>
      <source>%1 at most %2</source>
      <translation>%1至多 %2</translation>
    </message>
    <message>
      <source>%1 begins, after %2 in the queue.</source>
      <translation>%1排队 %2 后开始。</translation>
    </message>
    <message>
      <source>%1 begins.</source>
      <translation>%1开始。</translation>
    </message>
    <message>
      <source>%1 by chance alone</source>
      <translation>%1（仅计随机因素）</translation>
    </message>
    <message>
      <source>%1 bypassed %2, because it had no key to check.</source>
      <translation>%1绕过了%2，因为没有可供检查的键。</translation>
    </message>
    <message>
      <source>%1 bypassed %2, because the cache was down and it fails open.</source>
      <translation>%1绕过了%2，因为缓存不可用，而这一层此时直接放行。</translation>
    </message>
    <message>
      <source>%1 bypasses %2: there is no key, or the cache is down.</source>
      <translation>%1绕过%2：没有键，或缓存不可用。</translation>
    </message>
    <message>
      <source>%1 bypasses %2: there is no key.</source>
      <translation>%1绕过了%2：没有键。</translation>
    </message>
    <message>
      <source>%1 cannot be written: %2.</source>
      <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
      <source>%1 caught an exception in %2, and answered with the work undone.</source>
      <translation>%1在%2捕获了异常，工作没做就作了答复。</translation>
    </message>
    <message>
      <source>%1 changes</source>
      <translation>%1 次修改</translation>
    </message>
    <message>
      <source>%1 charged first. Then %2 stopped the write, which does not undo a charge.</source>
      <translation>%1先扣了款。随后%2拦下了写入，但这撤销不了扣款。</translation>
    </message>
    <message>
      <source>%1 charges</source>
      <translation>%1 笔扣款</translation>
    </message>
    <message>
      <source>%1 chosen</source>
      <translation>已选 %1 类</translation>
    </message>
    <message>
      <source>%1 commits its change to %2.</source>
      <translation>%1提交对 %2 的修改。</translation>
    </message>
    <message>
      <source>%1 commits write %2.</source>
      <translation>%1提交第 %2 次写入。</translation>
    </message>
    <message>
      <source>%1 crashed</source>
      <translation>%1崩溃了</translation>
    </message>
    <message>
      <source>%1 crashed before “%2”</source>
      <translation>%1在“%2”之前崩溃</translation>
    </message>
    <message>
      <source>%1 crashed during “%2”</source>
      <translation>%1在“%2”期间崩溃</translation>
    </message>
    <message>
      <source>%1 crashes. No clean-up runs.</source>
      <translation>%1崩溃，清理代码没有运行。</translation>
    </message>
    <message>
      <source>%1 deletes %2, which belongs to %4.</source>
      <translation>%1误删了属于%4的 %2。</translation>
    </message>
    <message>
      <source>%1 deletes %2.</source>
      <translation>%1删除 %2。</translation>
    </message>
    <message>
      <source>%1 deletes another's key</source>
      <translation>%1误删别人的键</translation>
    </message>
    <message>
      <source>%1 deliveries</source>
      <translation>%1 次投递</translation>
    </message>
    <message>
      <source>%1 did %2.</source>
      <translation>%1完成了%2。</translation>
    </message>
    <message>
      <source>%1 did not acknowledge it</source>
      <translation>%1没有确认它</translation>
    </message>
    <message>
      <source>%1 did the work once, and no duplicate got as far as a write.</source>
      <translation>%1完成了业务，没有任何重复请求走到写入这一步。</translation>
    </message>
    <message>
      <source>%1 did the work.</source>
      <translation>%1完成了业务。</translation>
    </message>
    <message>
      <source>%1 each time (%2)</source>
      <translation>每次 %1（%2）</translation>
    </message>
    <message>
      <source>%1 ended with “%2”</source>
      <translation>%1以“%2”结束</translation>
    </message>
    <message>
      <source>%1 ended with “%2”.</source>
      <translation>%1以“%2”结束。</translation>
    </message>
    <message>
      <source>%1 ends with “%2”.</source>
      <translation>%1以“%2”结束。</translation>
    </message>
    <message>
      <source>%1 exactly %2</source>
      <translation>%1等于 %2</translation>
    </message>
    <message>
      <source>%1 failed</source>
      <translation>%1失败了</translation>
    </message>
    <message>
      <source>%1 failed, because “%2” read a replica that lacked the other write.</source>
      <translation>%1失败了，因为“%2”读的是从库，其中还没有另一次写入。</translation>
    </message>
    <message>
      <source>%1 failed, because “%2” saw the snapshot of its transaction's first read, which lacks the other write.</source>
      <translation>%1失败了，因为“%2”看到的是事务首次读取时的快照，其中没有另一次写入。</translation>
    </message>
    <message>
      <source>%1 faults</source>
      <translation>%1 个故障</translation>
    </message>
    <message>
      <source>%1 finds the unsent row.</source>
      <translation>%1查到了未发送的行。</translation>
    </message>
    <message>
      <source>%1 from %2 to %3</source>
      <translation>%1在 %2 至 %3 之间</translation>
    </message>
    <message>
      <source>%1 gave up and answered “error”, because %2.</source>
      <translation>%1放弃等待并返回“错误”，因为%2。</translation>
    </message>
    <message>
      <source>%1 goes to the dead-letter queue.</source>
      <translation>%1进入死信队列。</translation>
    </message>
    <message>
      <source>%1 got in, because %3 had let go of %2 before it committed, and its write could not yet be seen.</source>
      <translation>%1 得以进入，因为 %3 在提交之前就释放了 %2，它的写入还不可见。</translation>
    </message>
    <message>
      <source>%1 got past %2 in a race: %3 was already through, but had not yet left a mark that the check could see.</source>
      <translation>%2因竞态没拦住%1：%3已经通过，但还没留下能被检查到的痕迹。</translation>
    </message>
    <message>
      <source>%1 got past %2, because %3 did the work but ended without recording it there.</source>
      <translation>%2没拦住%1，因为%3完成了业务，却没把结果记下来就结束了。</translation>
    </message>
    <message>
      <source>%1 got past %2, because %3 had already let go of it and left no memory behind.</source>
      <translation>%2没拦住%1，因为%3已将其释放，没有留下任何记录。</translation>
    </message>
    <message>
      <source>%1 got past %2, because %3 had deleted it while it belonged to another.</source>
      <translation>%2没拦住%1，因为%3误删了别人的锁。</translation>
    </message>
    <message>
      <source>%1 got past %2, because %3 had run on another node, and each node has its own memory.</source>
      <translation>%2没拦住%1，因为%3是在另一个节点上运行的，而各节点的内存互不相通。</translation>
    </message>
    <message>
      <source>%1 got past %2, because it came with a different key from %3 and so looked new.</source>
      <translation>%2没拦住%1，因为请求带的键与%3不同，看起来像新请求。</translation>
    </message>
    <message>
      <source>%1 got past %2, because it had expired since %3 went through.</source>
      <translation>%2没拦住%1，因为它在%3通过之后已经过期。</translation>
    </message>
    <message>
      <source>%1 got past %2, because it read a replica that did not yet have the write of %3.</source>
      <translation>%2没拦住%1，因为读的是从库，而%3的写入还没同步过去。</translation>
    </message>
    <message>
      <source>%1 got past %2, because its grant was newer than that of %3. Fencing stops a stale holder, not a repeat.</source>
      <translation>%2没拦住%1，因为后者的锁编号比%3的大。Fencing 挡的是过期的持锁者，而不是重复请求。</translation>
    </message>
    <message>
      <source>%1 got past %2, because its node had been killed, and had forgotten that %3 went through.</source>
      <translation>%2没拦住%1，因为所在节点曾被终止，丢失了%3通过时留下的记录。</translation>
    </message>
    <message>
      <source>%1 got past %2, because the cache had forgotten that %3 went through.</source>
      <translation>%2没拦住%1，因为缓存丢失了%3通过时留下的记录。</translation>
    </message>
    <message>
      <source>%1 got past %2, because the cache was down when %3 should have left its mark.</source>
      <translation>%2没拦住%1，因为%3本该留下记录时，缓存不可用。</translation>
    </message>
    <message>
      <source>%1 got past %2, because the full cache had evicted it since %3 went through.</source>
      <translation>%2没拦住%1，因为%3通过之后，缓存已满，把它淘汰了。</translation>
    </message>
    <message>
      <source>%1 got past %2, because the version was read again after %3 had raised it.</source>
      <translation>%2没拦住%1，因为重新读到的是%3更新之后的版本号。</translation>
    </message>
    <message>
      <source>%1 got past %2, because the write of %3 was not yet committed and so was invisible.</source>
      <translation>%2没拦住%1，因为%3的写入尚未提交，还不可见。</translation>
    </message>
    <message>
      <source>%1 has a goal already.</source>
      <translation>“%1”已经有目标了。</translation>
    </message>
    <message>
      <source>%1 has no [expect], so there is nothing to check.</source>
      <translation>%1 没有 [expect]，无从检查。</translation>
    </message>
    <message>
      <source>%1 has no value in this run; expected %2.</source>
      <translation>%1在本次运行中没有值，预期%2。</translation>
    </message>
    <message>
      <source>%1 hears nothing and times out.</source>
      <translation>%1没等到响应，超时。</translation>
    </message>
    <message>
      <source>%1 hears “%2”.</source>
      <translation>%1收到“%2”。</translation>
    </message>
    <message>
      <source>%1 in a run</source>
      <translation>每次运行 %1</translation>
    </message>
    <message>
      <source>%1 in each incident</source>
      <translation>每次事故 %1</translation>
    </message>
    <message>
      <source>%1 intents are too few to show "%2": they give %3. Try "idemsim odds".</source>
      <translation>%1 个意图太少，不足以证实“%2”：得到的结果是 %3。请试试“idemsim odds”。</translation>
    </message>
    <message>
      <source>%1 is %3; expected %2.</source>
      <translation>%1为 %3，预期%2。</translation>
    </message>
    <message>
      <source>%1 is acknowledged.</source>
      <translation>%1已确认。</translation>
    </message>
    <message>
      <source>%1 is done, but its consumer is evicted before it has committed that.</source>
      <translation>%1已处理完，但消费者还没提交位点就被踢出了消费组。</translation>
    </message>
    <message>
      <source>%1 is left from an earlier search. This one did not find that harm.</source>
      <translation>%1 是以前的搜索留下的，本次搜索没有发现这种损害。</translation>
    </message>
    <message>
      <source>%1 is lost</source>
      <translation>%1丢失</translation>
    </message>
    <message>
      <source>%1 is put back unbegun, since an earlier message of its batch failed.</source>
      <translation>%1还没开始处理就被放回，因为同一批里靠前的消息失败了。</translation>
    </message>
    <message>
      <source>%1 is put back, and waits for a consumer with room.</source>
      <translation>%1被放回队列，等待有空位的消费者。</translation>
    </message>
    <message>
      <source>%1 is shorter than 1us, the smallest step of time.</source>
      <translation>%1 比最小时间单位 1us 还短。</translation>
    </message>
    <message>
      <source>%1 is stopped by %2 and counts as done, while %3 is still at work.</source>
      <translation>%1 被 %2 拦下并被当作已完成，而此时 %3 仍在处理。</translation>
    </message>
    <message>
      <source>%1 is stopped by %2 as a repeat (%3).</source>
      <translation>%1被%2当作重复拦下（%3）。</translation>
    </message>
    <message>
      <source>%1 is the first to get this far.</source>
      <translation>%1第一个走到这一步。</translation>
    </message>
    <message>
      <source>%1 is undecided on %2.</source>
      <translation>%1 是否满足%2，仍然未定。</translation>
    </message>
    <message>
      <source>%1 items taken</source>
      <translation>扣减 %1 件库存</translation>
    </message>
    <message>
      <source>%1 left</source>
      <translation>剩余 %1</translation>
    </message>
    <message>
      <source>%1 lines</source>
      <translation>%1 行</translation>
    </message>
    <message>
      <source>%1 lost</source>
      <translation>%1丢失</translation>
    </message>
    <message>
      <source>%1 makes charge %2.</source>
      <translation>%1发起第 %2 笔扣款。</translation>
    </message>
    <message>
      <source>%1 meets the goals at %2.</source>
      <translation>%1 取 %2 时达标。</translation>
    </message>
    <message>
      <source>%1 met the duplicate key, which aborted its transaction, so “%2” threw.</source>
      <translation>%1遇到键冲突，事务随之中止，于是“%2”抛出异常。</translation>
    </message>
    <message>
      <source>%1 misses %2.</source>
      <translation>%1 不满足%2。</translation>
    </message>
    <message>
      <source>%1 missing</source>
      <translation>%1缺失</translation>
    </message>
    <message>
      <source>%1 more are in the file.</source>
      <translation>文件里还有 %1 项。</translation>
    </message>
    <message>
      <source>%1 needs a unit, as in "%1s" or "%1ms". The units are us, ms, s, min, h and d.</source>
      <translation>%1 缺少单位，应写成“%1s”或“%1ms”。可用的单位有 us、ms、s、min、h 和 d。</translation>
    </message>
    <message>
      <source>%1 never took effect.</source>
      <translation>%1始终没有生效。</translation>
    </message>
    <message>
      <source>%1 nodes</source>
      <translation>%1 个节点</translation>
    </message>
    <message>
      <source>%1 of %2</source>
      <translation>%2 个中的 %1 个</translation>
    </message>
    <message>
      <source>%1 of %2 intents. Double-click one to open it.</source>
      <translation>显示 %1 个意图，共 %2 个。双击即可打开。</translation>
    </message>
    <message>
      <source>%1 of %2 or more</source>
      <translation>%2 及以上的 %1</translation>
    </message>
    <message>
      <source>%1 of %2 passed.</source>
      <translation>通过 %1/%2。</translation>
    </message>
    <message>
      <source>%1 of %2 voted</source>
      <translation>已投票 %1/%2</translation>
    </message>
    <message>
      <source>%1 of intent %2</source>
      <translation>意图 %2 的%1</translation>
    </message>
    <message>
      <source>%1 of the cells</source>
      <translation>%1 个组合</translation>
    </message>
    <message>
      <source>%1 of the runs passed %2 events for one intent and were cut short: nothing is known of them, or of further faults on top of them.</source>
      <translation>有 %1 次运行因单个意图超过 %2 个事件而被中止：它们的结局未知，在其基础上再加故障的情况也未知。</translation>
    </message>
    <message>
      <source>%1 of this intent was stopped by %2, because %3 uses the same key, though it is no duplicate.</source>
      <translation>本意图的%1并不是重复请求，却被%2拦下，因为%3用了同一个键。</translation>
    </message>
    <message>
      <source>%1 opens.</source>
      <translation>%1打开。</translation>
    </message>
    <message>
      <source>%1 or %2</source>
      <translation>%1或%2</translation>
    </message>
    <message>
      <source>%1 orders</source>
      <translation>%1 笔订单</translation>
    </message>
    <message>
      <source>%1 passed at first, but on fresh seeds is undecided on %2.</source>
      <translation>%1 起初达标，但换用新种子后，是否满足%2变为未定。</translation>
    </message>
    <message>
      <source>%1 passed at first, but on fresh seeds misses %2.</source>
      <translation>%1 起初达标，但换用新种子后不满足%2。</translation>
    </message>
    <message>
      <source>%1 passed, %2 failed.</source>
      <translation>%1 项通过，%2 项失败。</translation>
    </message>
    <message>
      <source>%1 passes %2.</source>
      <translation>%1通过%2。</translation>
    </message>
    <message>
      <source>%1 paused for %3 before “%2”</source>
      <translation>%1在“%2”之前停顿了%3</translation>
    </message>
    <message>
      <source>%1 payments</source>
      <translation>%1 笔支付</translation>
    </message>
    <message>
      <source>%1 renews %2 for %3.</source>
      <translation>%1为 %2 续期 %3。</translation>
    </message>
    <message>
      <source>%1 repeated</source>
      <translation>%1重复</translation>
    </message>
    <message>
      <source>%1 requests</source>
      <translation>%1 个请求</translation>
    </message>
    <message>
      <source>%1 retried after hearing “%2”.</source>
      <translation>%1收到“%2”后重试。</translation>
    </message>
    <message>
      <source>%1 returns true or false, and no count of rows or keys.</source>
      <translation>%1 返回 true 或 false，而不是行数或键数。</translation>
    </message>
    <message>
      <source>%1 runs</source>
      <translation>%1 次运行</translation>
    </message>
    <message>
      <source>%1 samples, from %2 to %3.</source>
      <translation>共 %1 个样本，最小 %2，最大 %3。</translation>
    </message>
    <message>
      <source>%1 samples.</source>
      <translation>共 %1 个样本。</translation>
    </message>
    <message>
      <source>%1 sends the %2 again (try %3).</source>
      <translation>%1再次发出%2（第 %3 次尝试）。</translation>
    </message>
    <message>
      <source>%1 sends the %2.</source>
      <translation>%1发出%2。</translation>
    </message>
    <message>
      <source>%1 set the same value again, which changed nothing.</source>
      <translation>%1又设置了一次相同的值，数据没有变化。</translation>
    </message>
    <message>
      <source>%1 sets %2 for %3.</source>
      <translation>%1设置 %2，有效期 %3。</translation>
    </message>
    <message>
      <source>%1 sets %2, with no TTL.</source>
      <translation>%1设置了%2，没有 TTL。</translation>
    </message>
    <message>
      <source>%1 should never have been served, but that is not what %2 checks.</source>
      <translation>%1本不该被受理，但%2并不检查这一点。</translation>
    </message>
    <message>
      <source>%1 since the first click, and %2 into the run</source>
      <translation>距首次点击 %1，距运行开始 %2</translation>
    </message>
    <message>
      <source>%1 starts “%2”, at line %3.</source>
      <translation>%1在第 %3 行开始“%2”。</translation>
    </message>
    <message>
      <source>%1 starts “%2”.</source>
      <translation>%1开始“%2”。</translation>
    </message>
    <message>
      <source>%1 stays unacknowledged, and nothing will deliver it again.</source>
      <translation>%1始终未被确认，也不会再被投递。</translation>
    </message>
    <message>
      <source>%1 takes %2</source>
      <translation>%1耗时 %2</translation>
    </message>
    <message>
      <source>%1 threw an exception in place of “%2”</source>
      <translation>%1在“%2”处抛出异常</translation>
    </message>
    <message>
      <source>%1 threw an exception in place of “%2”.</source>
      <translation>%1在“%2”处抛出了异常。</translation>
    </message>
    <message>
      <source>%1 threw, because the provider refused “%2”.</source>
      <translation>%1抛出了异常，因为渠道拒绝了“%2”。</translation>
    </message>
    <message>
      <source>%1 threw, because the reply to “%2” was lost.</source>
      <translation>%1抛出了异常，因为“%2”的回复丢了。</translation>
    </message>
    <message>
      <source>%1 threw, because “%2” found the cache down or full.</source>
      <translation>%1 抛出了异常，因为执行“%2”时缓存不可用或已满。</translation>
    </message>
    <message>
      <source>%1 threw, because “%2” met a deadlock.</source>
      <translation>%1抛出了异常，因为“%2”遇到了死锁。</translation>
    </message>
    <message>
      <source>%1 threw, because “%2” ran out of time.</source>
      <translation>%1抛出了异常，因为“%2”超过了时限。</translation>
    </message>
    <message>
      <source>%1 timed out and retried, because %2.</source>
      <translation>%1超时后重试，因为%2。</translation>
    </message>
    <message>
      <source>%1 timed out, because %2</source>
      <translation>%1超时，因为%2</translation>
    </message>
    <message>
      <source>%1 times out, and waits for a consumer with room.</source>
      <translation>%1超时，等待有空位的消费者。</translation>
    </message>
    <message>
      <source>%1 to %2</source>
      <translation>%1 至 %2</translation>
    </message>
    <message>
      <source>%1 tries no more, since its caller has left.</source>
      <translation>调用方已经离开，%1不再尝试。</translation>
    </message>
    <message>
      <source>%1 up to %2 (at %3)</source>
      <translation>%1最高 %2（取 %3 时）</translation>
    </message>
    <message>
      <source>%1 was %2. It is raised, since from there no tail reaches the slowest samples.</source>
      <translation>%1 原为 %2，现已调高，因为从原值出发，哪种长尾都覆盖不到最慢的样本。</translation>
    </message>
    <message>
      <source>%1 was not replaced, since it has changed on the disk after it was read.</source>
      <translation>没有覆盖 %1，因为它在读取之后已在磁盘上被修改。</translation>
    </message>
    <message>
      <source>%1 was not replaced, since it holds %2. Write somewhere else, or move it away.</source>
      <translation>没有覆盖 %1，因为其中保存着%2。请写到别处，或先把它移走。</translation>
    </message>
    <message>
      <source>%1 was rightly stopped by %2.</source>
      <translation>%1被%2正确拦下。</translation>
    </message>
    <message>
      <source>%1 was still running</source>
      <translation>%1还没结束</translation>
    </message>
    <message>
      <source>%1 was still running (it paused for %2 before “%3”)</source>
      <translation>%1仍在运行（它在“%3”之前停顿了%2）</translation>
    </message>
    <message>
      <source>%1 was still running (its slowest step, “%3”, took %2)</source>
      <translation>%1仍在运行（最慢的一步“%3”用了%2）</translation>
    </message>
    <message>
      <source>%1 was still running, after %2 in the queue</source>
      <translation>%1排队%2之后仍在运行</translation>
    </message>
    <message>
      <source>%1 was stopped by %2 and counted as done while %3 was still at work.</source>
      <translation>%1被%2拦下并被当作已完成，可那时%3还在处理。</translation>
    </message>
    <message>
      <source>%1 was stopped by %2 as a repeat, and so skipped the steps that were still undone.</source>
      <translation>%1被%2当作重复请求拦下，于是跳过了还没做的步骤。</translation>
    </message>
    <message>
      <source>%1 was stopped by %2, because it read a replica that was behind.</source>
      <translation>%1被%2拦下，因为它读到了落后的从库。</translation>
    </message>
    <message>
      <source>%1 was stopped by %2, which %3 had %4 before it crashed with the work undone.</source>
      <translation>%1被%2拦下：%3%4之后就崩溃了，业务并没有完成。</translation>
    </message>
    <message>
      <source>%1 was stopped by %2, which %3 had %4 before it failed with the work undone.</source>
      <translation>%1被%2拦下：%3%4之后就失败了，业务并没有完成。</translation>
    </message>
    <message>
      <source>%1 was stopped by %2, which %3 had %4 without knowing it: the cache's reply was lost.</source>
      <translation>%1被%2拦下：%3其实已经%4，只是缓存的回复丢了，它并不知情。</translation>
    </message>
    <message>
      <source>%1 was stopped by %2, which %3 had %4 without knowing it: the database's reply was lost.</source>
      <translation>%1被%2拦下：%3其实已经%4，只是数据库的回复丢了，它并不知情。</translation>
    </message>
    <message>
      <source>%1 was stopped by %2, which answered “%3” and not what had become of the first.</source>
      <translation>%1被%2拦下，得到的是“%3”，而不是首次请求的结果。</translation>
    </message>
    <message>
      <source>%1 was stopped, because the cache had lost its latest changes to %2.</source>
      <translation>%1被拦下，因为缓存丢失了对%2的最新修改。</translation>
    </message>
    <message>
      <source>%1 was stopped, because the cache that holds %2 was down or full when it was needed.</source>
      <translation>%1被拦下，因为存放%2的缓存当时不可用或已满。</translation>
    </message>
    <message>
      <source>%1 was turned away by %2, though the work was undone and nobody was doing it.</source>
      <translation>%1被%2拒之门外，可工作还没做，也没有人在做。</translation>
    </message>
    <message>
      <source>%1 was turned away, because %2 had expired before it arrived.</source>
      <translation>%1被拒绝，因为%2在它到达之前已经过期。</translation>
    </message>
    <message>
      <source>%1 was turned away, because it came without %2.</source>
      <translation>%1被拒绝，因为它没有携带%2。</translation>
    </message>
    <message>
      <source>%1 was turned away, because the full cache had evicted %2.</source>
      <translation>%1被拒绝，因为缓存已满，淘汰了%2。</translation>
    </message>
    <message>
      <source>%1 went on, though it found %2 as %3 had left it.</source>
      <translation>%1看到了%3留下的%2，却仍继续执行。</translation>
    </message>
    <message>
      <source>%1 writes the value that is already there, which changes nothing.</source>
      <translation>%1写入的值与原值相同，数据没有变化。</translation>
    </message>
    <message>
      <source>%1 writes “%2”, but nobody can see it until it commits.</source>
      <translation>%1写入了“%2”，但提交之前别人看不到。</translation>
    </message>
    <message>
      <source>%1 writes, but nobody can see it until it commits.</source>
      <translation>%1写入了数据，但提交之前别人看不到。</translation>
    </message>
    <message>
      <source>%1 · %2 · told: %3</source>
      <translation>%1 · %2 · 调用方得到：%3</translation>
    </message>
    <message>
      <source>%1 — %2</source>
      <translation>%1——%2</translation>
    </message>
    <message>
      <source>%1 → %2</source>
      <translation>%1 → %2</translation>
    </message>
    <message>
      <source>%1% done</source>
      <translation>已完成 %1%</translation>
    </message>
    <message>
      <source>%1%2%3</source>
      <extracomment>A name, a space and a number. Chinese keeps this space, though none between sentences.</extracomment>
      <translation>%1%2%3</translation>
    </message>
    <message>
      <source>%1, %2</source>
      <translation>%1，%2</translation>
    </message>
    <message>
      <source>%1, TTL %2</source>
      <translation>%1，TTL %2</translation>
    </message>
    <message>
      <source>%1, a day</source>
      <translation>%1（每天）</translation>
    </message>
    <message>
      <source>%1, and %2</source>
      <translation>%1，且%2</translation>
    </message>
    <message>
      <source>%1, edited</source>
      <translation>%1，已修改</translation>
    </message>
    <message>
      <source>%1, however long</source>
      <translation>%1，不限时长</translation>
    </message>
    <message>
      <source>%1, in a run</source>
      <translation>%1（每次运行）</translation>
    </message>
    <message>
      <source>%1, in one run</source>
      <translation>%1，来自一次运行</translation>
    </message>
    <message>
      <source>%1, no TTL</source>
      <translation>%1，无 TTL</translation>
    </message>
    <message>
      <source>%1, no clear trend</source>
      <translation>%1（无明显趋势）</translation>
    </message>
    <message>
      <source>%1, none seen</source>
      <translation>%1（未观察到）</translation>
    </message>
    <message>
      <source>%1, per intent</source>
      <translation>%1（每个意图）</translation>
    </message>
    <message>
      <source>%1, the mean of %2 runs</source>
      <translation>%1，%2 次运行的均值</translation>
    </message>
    <message>
      <source>%1, the most in %2 runs</source>
      <translation>%1，%2 次运行中的最大值</translation>
    </message>
    <message>
      <source>%1.</source>
      <translation>%1。</translation>
    </message>
    <message>
      <source>%1. %2</source>
      <translation>%1。%2</translation>
    </message>
    <message>
      <source>%1. Faults of this kind that end so: %2 of %3.</source>
      <translation>%1。此类故障共 %3 个，其中 %2 个是这种结局。</translation>
    </message>
    <message>
      <source>%1: %2</source>
      <translation>%1：%2</translation>
    </message>
    <message>
      <source>%1: %2 (%3)</source>
      <translation>%1：%2（%3）</translation>
    </message>
    <message>
      <source>%1: %2 of %3</source>
      <translation>%1：%2 / %3</translation>
    </message>
    <message>
      <source>%1: %2, but the least allowed is %3.</source>
      <translation>%1：%2，但至少需要 %3。</translation>
    </message>
    <message>
      <source>%1: %2, but the most allowed is %3.</source>
      <translation>%1：%2，但最多允许 %3。</translation>
    </message>
    <message>
      <source>%1: does not suit these samples</source>
      <translation>%1：与这些样本不符</translation>
    </message>
    <message>
      <source>%1: values</source>
      <translation>%1：取值</translation>
    </message>
    <message>
      <source>%1; %2</source>
      <translation>%1；%2</translation>
    </message>
    <message>
      <source>%1; then %2</source>
      <translation>%1；随后%2</translation>
    </message>
    <message>
      <source>%1…</source>
      <translation>%1…</translation>
    </message>
    <message>
      <source>%2 %1</source>
      <translation>%2：%1</translation>
    </message>
    <message>
      <source>%2 by %1</source>
      <translation>%1的%2</translation>
    </message>
    <message>
      <source>%2 expires while %4 is still running.</source>
      <translation>%2 过期，而%4仍在运行。</translation>
    </message>
    <message>
      <source>%2 expires.</source>
      <translation>%2 过期。</translation>
    </message>
    <message>
      <source>%2 goes with its node's memory.</source>
      <translation>%2 随所在节点的内存一起丢失。</translation>
    </message>
    <message>
      <source>%2 had charged but never wrote, so the work looked undone and %1 charged again.</source>
      <translation>%2已经扣款却没有写入，业务看起来尚未完成，于是%1再次扣款。</translation>
    </message>
    <message>
      <source>%2 × %1</source>
      <translation>%1 × %2</translation>
    </message>
    <message>
      <source>%3 had already done “%2”, but nothing guards it, so %1 did it again.</source>
      <translation>%3已经做过“%2”，但它没有任何防护，于是%1又做了一次。</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>编辑(&amp;E)</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>文件(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>帮助(&amp;H)</translation>
    </message>
    <message>
      <source>&amp;Keep in the history</source>
      <translation>存入历史记录(&amp;K)</translation>
    </message>
    <message>
      <source>&amp;New</source>
      <translation>新建(&amp;N)</translation>
    </message>
    <message>
      <source>&amp;Open…</source>
      <translation>打开(&amp;O)…</translation>
    </message>
    <message>
      <source>&amp;Presets</source>
      <translation>预设(&amp;P)</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>退出(&amp;Q)</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>重做(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Save</source>
      <translation>保存(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>撤销(&amp;U)</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>视图(&amp;V)</translation>
    </message>
    <message>
      <source>* Some runs were cut short.</source>
      <translation>* 部分运行被中止。</translation>
    </message>
    <message>
      <source>--json and --out give them all.</source>
      <translation>用 --json 或 --out 可得到全部途径。</translation>
    </message>
    <message>
      <source>0 faults</source>
      <translation>0 个故障</translation>
    </message>
    <message>
      <source>1 change</source>
      <translation>1 次修改</translation>
    </message>
    <message>
      <source>1 charge</source>
      <translation>1 笔扣款</translation>
    </message>
    <message>
      <source>1 fault</source>
      <translation>1 个故障</translation>
    </message>
    <message>
      <source>1 in %1</source>
      <translation>1/%1</translation>
    </message>
    <message>
      <source>1 in %1 billion</source>
      <translation>%2 亿分之一</translation>
    </message>
    <message>
      <source>1 in %1 million</source>
      <translation>%2 万分之一</translation>
    </message>
    <message>
      <source>1 in %1, or %2 a day at %3 a second</source>
      <translation>每 %1 个中有 1 个；按每秒 %3 个计，每天 %2 个</translation>
    </message>
    <message>
      <source>1 item taken</source>
      <translation>扣减 1 件库存</translation>
    </message>
    <message>
      <source>1 order</source>
      <translation>1 笔订单</translation>
    </message>
    <message>
      <source>1 payment</source>
      <translation>1 笔支付</translation>
    </message>
    <message>
      <source>1 run</source>
      <translation>1 次运行</translation>
    </message>
    <message>
      <source>A "%1" fault cannot strike at "%2".</source>
      <translation>“%1”故障不能发生在“%2”。</translation>
    </message>
    <message>
      <source>A block has no braces: write "if … then … end".</source>
      <translation>代码块不用花括号：请写 "if … then … end"。</translation>
    </message>
    <message>
      <source>A cache command, charge or write is carried out, but its reply is lost.</source>
      <translation>缓存命令、扣款或写入已经执行，但回复丢了。</translation>
    </message>
    <message>
      <source>A caller's mistake</source>
      <translation>调用方的错误</translation>
    </message>
    <message>
      <source>A cell opens its timeline.</source>
      <translation>点击单元格可打开时间线。</translation>
    </message>
    <message>
      <source>A chain of services: whatever comes next is an outside effect.</source>
      <translation>多级服务链：下游服务一律视为外部效果。</translation>
    </message>
    <message>
      <source>A charge at an outside provider before the write. It never rolls back.</source>
      <translation>写入之前在外部支付渠道扣款。扣款不会回滚。</translation>
    </message>
    <message>
      <source>A charge needs a provider. Add [payment].</source>
      <translation>扣款需要渠道。请添加 [payment]。</translation>
    </message>
    <message>
      <source>A click this soon after the last one sent from the page is swallowed.</source>
      <translation>距该页面上次发出的点击不到这么久，新的点击就被忽略。</translation>
    </message>
    <message>
      <source>A comment starts with --.</source>
      <translation>注释以 -- 开头。</translation>
    </message>
    <message>
      <source>A consumer needs a broker. Add [broker].</source>
      <translation>消费者需要消息队列。请添加 [broker]。</translation>
    </message>
    <message>
      <source>A consumer needs a broker. Switch [broker] on, or remove these steps.</source>
      <translation>消费者需要消息队列。请启用 [broker]，或去掉这些步骤。</translation>
    </message>
    <message>
      <source>A count cannot be negative, as "%1" is.</source>
      <translation>计数不能为负数，而“%1”是负数。</translation>
    </message>
    <message>
      <source>A design of your own, as a row</source>
      <translation>把你自己的设计加为一行</translation>
    </message>
    <message>
      <source>A duration to reckon with: duration("5s") * 2.</source>
      <translation>可参与运算的时长：duration("5s") * 2。</translation>
    </message>
    <message>
      <source>A failover brings %2 back.</source>
      <translation>主从切换让 %2 又出现了。</translation>
    </message>
    <message>
      <source>A failover undoes the changes of this much time before it.</source>
      <translation>主从切换会丢掉此前这段时间内的修改。</translation>
    </message>
    <message>
      <source>A fault strikes %1: %2.</source>
      <translation>%1遇到故障：%2。</translation>
    </message>
    <message>
      <source>A fault strikes one intent at a named point, with any seed.</source>
      <translation>故障发生在某个意图的指定位置，与种子无关。</translation>
    </message>
    <message>
      <source>A fault that strikes every time counts as many. Let each strike once.</source>
      <translation>每次都发生的故障算作多个。请让每个故障只发生一次。</translation>
    </message>
    <message>
      <source>A folder for the examples as scenario files, or a file by its ending</source>
      <translation>文件夹（把示例存为场景文件），或文件（按扩展名导出）</translation>
    </message>
    <message>
      <source>A function is written function() … end.</source>
      <translation>函数写作 function() … end。</translation>
    </message>
    <message>
      <source>A global has no value until this execution gives it one.</source>
      <translation>全局变量在本次执行给它赋值之前没有值。</translation>
    </message>
    <message>
      <source>A goal is met only if its whole interval is within it.</source>
      <translation>整个区间都在目标之内才算达标。</translation>
    </message>
    <message>
      <source>A goal needs at least one bound.</source>
      <translation>目标至少要有一个上限或下限。</translation>
    </message>
    <message>
      <source>A handler can have %1 steps at most.</source>
      <translation>一个处理程序最多只能有 %1 个步骤。</translation>
    </message>
    <message>
      <source>A handler cannot use "%1", since a pattern can run for too long.</source>
      <translation>处理程序不能使用“%1”，因为模式匹配可能运行太久。</translation>
    </message>
    <message>
      <source>A handler cannot use "%1", since it must not reach outside the simulation.</source>
      <translation>处理程序不能使用“%1”，因为它不得触及模拟之外的东西。</translation>
    </message>
    <message>
      <source>A handler cannot use "%1", which may differ from one launch to the next.</source>
      <translation>处理程序不能使用“%1”，因为它的结果每次启动都可能不同。</translation>
    </message>
    <message>
      <source>A handler cannot use "%1". It has only the plain part of Lua.</source>
      <translation>处理程序不能使用“%1”。它只有 Lua 的基本部分。</translation>
    </message>
    <message>
      <source>A handler of your own. It passes an execution when its first effect or publish lands, and stops one that returns with none.</source>
      <translation>你自己的处理程序。一次执行的第一个效果或发布生效时算放行；什么都没做就返回则算拦下。</translation>
    </message>
    <message>
      <source>A handler or the relay dies before a step.</source>
      <translation>处理程序或中继在某一步之前崩溃。</translation>
    </message>
    <message>
      <source>A harm that was not seen may still be as common as %1.</source>
      <translation>未观察到的损害，概率仍可能高达%1。</translation>
    </message>
    <message>
      <source>A hash of the body</source>
      <translation>请求体的哈希</translation>
    </message>
    <message>
      <source>A higher percentile cannot be a shorter time, as one here is.</source>
      <translation>分位越高，耗时不可能越短，但这里有一处正是如此。</translation>
    </message>
    <message>
      <source>A histogram: "%1" counts all that took up to "%2".</source>
      <translation>直方图：“%1”是耗时不超过“%2”的累计数。</translation>
    </message>
    <message>
      <source>A histogram: "%1" counts one bucket, which ends at "%2".</source>
      <translation>直方图：“%1”是单个桶的计数，桶的上界为“%2”。</translation>
    </message>
    <message>
      <source>A histogram: "%1" counts one bucket, which starts at "%2".</source>
      <translation>直方图：“%1”是单个桶的计数，桶的下界为“%2”。</translation>
    </message>
    <message>
      <source>A latency cannot be negative, as "%1" is.</source>
      <translation>延迟不能为负数，而“%1”是负数。</translation>
    </message>
    <message>
      <source>A layer of your own</source>
      <translation>自定义防护层</translation>
    </message>
    <message>
      <source>A layer of your own…</source>
      <translation>自定义防护层…</translation>
    </message>
    <message>
      <source>A layer that cannot reach the cache answers with an error, or is bypassed.</source>
      <translation>连不上缓存的那一层是返回错误，还是被跳过。</translation>
    </message>
    <message>
      <source>A lesson has scenarios of its own. Give it no file.</source>
      <translation>课程自带场景，不要再指定文件。</translation>
    </message>
    <message>
      <source>A list such as 1s,5s,30s, or a range such as 1s..10s:5 or 1s..1h:9:log.</source>
      <translation>列表，如 1s,5s,30s；或范围，如 1s..10s:5、1s..1h:9:log。</translation>
    </message>
    <message>
      <source>A lock in the consumer needs a broker. Switch [broker] on.</source>
      <translation>在消费者里加锁需要消息队列。请启用 [broker]。</translation>
    </message>
    <message>
      <source>A logarithmic range cannot reach 0.</source>
      <translation>对数范围不能包含 0。</translation>
    </message>
    <message>
      <source>A marker needs a broker. Switch [broker] on.</source>
      <translation>占位需要消息队列。请启用 [broker]。</translation>
    </message>
    <message>
      <source>A measured time is a round trip, so one-way latencies are not offered. For a provider, choose its own time.</source>
      <translation>实测耗时是往返时间，所以这里不列出单程延迟。如果测的是渠道，请选它的处理耗时。</translation>
    </message>
    <message>
      <source>A message arrives twice.</source>
      <translation>同一条消息到达两次。</translation>
    </message>
    <message>
      <source>A message is held up on its way.</source>
      <translation>消息在路上耽搁了。</translation>
    </message>
    <message>
      <source>A message that is acknowledged before its work never comes again, done or not.</source>
      <translation>先确认再处理的消息，无论是否处理完，都不会重投。</translation>
    </message>
    <message>
      <source>A message that is published twice may have two message ids.</source>
      <translation>发送了两次的消息可能有两个不同的消息 ID。</translation>
    </message>
    <message>
      <source>A message with no acknowledgement is delivered again this long after its latest delivery.</source>
      <translation>消息在最近一次投递后这么久仍未确认，就会重投。</translation>
    </message>
    <message>
      <source>A name for the scenario.</source>
      <translation>场景的名称。</translation>
    </message>
    <message>
      <source>A new transaction</source>
      <translation>新的事务</translation>
    </message>
    <message>
      <source>A node's memory</source>
      <translation>节点内存</translation>
    </message>
    <message>
      <source>A number higher than any before it, from a durable source. For fencing.</source>
      <translation>比此前所有编号都大的数，来自持久的来源。用于栅栏。</translation>
    </message>
    <message>
      <source>A one-time key in the cache, issued to the page and spent by its request.</source>
      <translation>缓存里的一次性键，发给页面，由页面的请求用掉。</translation>
    </message>
    <message>
      <source>A percentile cannot be 0, so it is given as 1us.</source>
      <translation>分位数不能为 0，已按 1us 给出。</translation>
    </message>
    <message>
      <source>A provider key needs a payment. Switch [payment] on.</source>
      <translation>渠道幂等键需要支付环节。请启用 [payment]。</translation>
    </message>
    <message>
      <source>A proxy that retries without the client knowing.</source>
      <translation>会自行重试的代理，客户端对此并不知情。</translation>
    </message>
    <message>
      <source>A publish whose message id was stored within this time is confirmed and dropped.</source>
      <translation>同一消息 ID 在这段时间内已保存过的话，再次发送会得到回执，但消息被丢弃。</translation>
    </message>
    <message>
      <source>A quotation mark is never closed.</source>
      <translation>有一个引号没有闭合。</translation>
    </message>
    <message>
      <source>A range needs numbers. List the values as A,B,C.</source>
      <translation>只有数值才能写成范围。请按 A,B,C 列出各个取值。</translation>
    </message>
    <message>
      <source>A rebalance undoes the uncommitted ack of %1.</source>
      <translation>重平衡使%1尚未提交的确认作废。</translation>
    </message>
    <message>
      <source>A repair is not shown to meet the goals, even by a count of 0. To judge it, make the change and make this report again.</source>
      <translation>即使计数为 0，也不能证明修复后达标。要评判它，请在修改后重新生成本报告。</translation>
    </message>
    <message>
      <source>A replica</source>
      <translation>从库</translation>
    </message>
    <message>
      <source>A request has a token only with [token] on, and may still lack it.</source>
      <translation>只有启用 [token] 时请求才有 Token，而且仍可能缺失。</translation>
    </message>
    <message>
      <source>A request has room for one "%1" layer only. Switch one of them off.</source>
      <translation>一个请求只能使用一个“%1”防护层。请关闭其中一个。</translation>
    </message>
    <message>
      <source>A request, response, delivery or ack never arrives.</source>
      <translation>请求、响应、投递或确认没有送达。</translation>
    </message>
    <message>
      <source>A row in the database can be rolled back. What is done outside cannot.</source>
      <translation>数据库里的行可以回滚，在外部做过的事则不能。</translation>
    </message>
    <message>
      <source>A row in the database joins an open transaction. A node's memory is its own, and goes with a kill.</source>
      <translation>存在数据库里，会加入当前事务。存在节点内存里，则仅该节点可见，节点被终止即丢失。</translation>
    </message>
    <message>
      <source>A row is stored: %1.</source>
      <translation>存入一行：%1。</translation>
    </message>
    <message>
      <source>A run is too short to exercise %1: its traffic lasts %2, so no such key expires while intents still arrive, and memory is extrapolated. That takes over %3 intents.</source>
      <translation>运行太短，检验不了%1：流量只持续 %2，其间这样的键不会过期，内存是外推得出的。要检验它，意图数须超过 %3。</translation>
    </message>
    <message>
      <source>A run stops when its code uses more MiB than this, or stores more in values.</source>
      <translation>代码占用的内存或存下的值超过这么多 MiB 时，运行停止。</translation>
    </message>
    <message>
      <source>A run stops when its unfinished intents have together taken more events than this.</source>
      <translation>未完成意图的事件总数超过这个数，运行即停止。</translation>
    </message>
    <message>
      <source>A run stops when more clicks, messages and executions than this are under way at once.</source>
      <translation>同时进行的点击、消息和执行超过这个数，运行即停止。</translation>
    </message>
    <message>
      <source>A run stops when more intents than this are unfinished at once.</source>
      <translation>同时未完成的意图超过这个数，运行即停止。</translation>
    </message>
    <message>
      <source>A run stops when one intent takes more events than this.</source>
      <translation>单个意图的事件超过这个数，运行即停止。</translation>
    </message>
    <message>
      <source>A scenario</source>
      <translation>场景文件</translation>
    </message>
    <message>
      <source>A scenario can have %1 parameters at most.</source>
      <translation>一个场景最多有 %1 个参数。</translation>
    </message>
    <message>
      <source>A scenario to open in the window</source>
      <translation>要在窗口中打开的场景</translation>
    </message>
    <message>
      <source>A second retrying hop, just before the service.</source>
      <translation>会重试的第二跳，紧挨在服务之前。</translation>
    </message>
    <message>
      <source>A second setting and its values, which make the sweep a map.</source>
      <translation>第二项设置及其取值，扫描结果将是一张热力图。</translation>
    </message>
    <message>
      <source>A series has no +Inf bucket, so the file is cut short.</source>
      <translation>有一个序列没有 +Inf 桶，说明文件不完整。</translation>
    </message>
    <message>
      <source>A setting and its values: KEY=A,B,C or KEY=FROM..TO:COUNT[:log].</source>
      <translation>一项设置及其取值：KEY=A,B,C 或 KEY=FROM..TO:COUNT[:log]。</translation>
    </message>
    <message>
      <source>A share such as 0.1%, 1 in 10 million or 0.1ppm.</source>
      <translation>比例，如 0.1%、0.1ppm 或 1e-7。</translation>
    </message>
    <message>
      <source>A slide for each key moment, in PDF</source>
      <translation>每个关键时刻一页幻灯片（PDF）</translation>
    </message>
    <message>
      <source>A state check needs an order to pay. Set traffic.operation to "pay_order".</source>
      <translation>状态校验需要有订单可支付。请把 traffic.operation 设为 "pay_order"。</translation>
    </message>
    <message>
      <source>A step in the consumer</source>
      <translation>消费者中的步骤</translation>
    </message>
    <message>
      <source>A step in the server</source>
      <translation>服务端中的步骤</translation>
    </message>
    <message>
      <source>A step throws and does nothing, as when a provider refuses.</source>
      <translation>某一步什么都没做就抛出异常，比如被渠道拒绝。</translation>
    </message>
    <message>
      <source>A sweep cannot vary itself.</source>
      <translation>扫描不能改变它自己的设置。</translation>
    </message>
    <message>
      <source>A sweep has at most %1 cells, and this one would have %2.</source>
      <translation>一次扫描最多 %1 个组合，这次会有 %2 个。</translation>
    </message>
    <message>
      <source>A sweep varies one setting or two, not more.</source>
      <translation>一次扫描只能改变一项或两项设置。</translation>
    </message>
    <message>
      <source>A system can have %1 effects of its own at most.</source>
      <translation>一个系统最多只能有 %1 个自定义效果。</translation>
    </message>
    <message>
      <source>A system can have %1 layers of its own at most.</source>
      <translation>一个系统最多只能有 %1 个自定义防护层。</translation>
    </message>
    <message>
      <source>A table is written { status = "new" }.</source>
      <translation>表写作 { status = "new" }。</translation>
    </message>
    <message>
      <source>A temporary file cannot be written: %1.</source>
      <translation>无法写入临时文件：%1。</translation>
    </message>
    <message>
      <source>A time is the example's delay: hollow over 1 min, dashed over 1 h.</source>
      <translation>时间是该示例中的延迟：超过 1 min 为空心，超过 1 h 为虚线。</translation>
    </message>
    <message>
      <source>A time is the wait that the example needs. A dash means that this fault has nothing to strike.</source>
      <translation>时间是该例子所需的等待时长。横线表示这类故障在此设计中无处发生。</translation>
    </message>
    <message>
      <source>A variable is declared with local, and has no type.</source>
      <translation>变量用 local 声明，不写类型。</translation>
    </message>
    <message>
      <source>A version check needs stock to take. Set traffic.operation to "take_stock".</source>
      <translation>乐观锁需要有库存可扣。请把 traffic.operation 设为 "take_stock"。</translation>
    </message>
    <message>
      <source>A watchdog: calls renew_if at this interval, while the execution is alive and not paused.</source>
      <translation>看门狗：只要这次执行还活着且没有停顿，就按此间隔调用 renew_if。</translation>
    </message>
    <message>
      <source>A word, or a number with a unit, goes in quotes: %1 = "%2"</source>
      <translation>文字或带单位的数字要加引号：%1 = "%2"</translation>
    </message>
    <message>
      <source>About %1 runs of each value should settle most of that.</source>
      <translation>每个取值运行约 %1 次，应能判定其中大部分。</translation>
    </message>
    <message>
      <source>About idemsim</source>
      <translation>关于 idemsim</translation>
    </message>
    <message>
      <source>Ack loss</source>
      <translation>确认丢失率</translation>
    </message>
    <message>
      <source>Ack timeout</source>
      <translation>确认超时</translation>
    </message>
    <message>
      <source>Acknowledge</source>
      <translation>确认时机</translation>
    </message>
    <message>
      <source>Acquire</source>
      <translation>加锁方式</translation>
    </message>
    <message>
      <source>Across: %1.</source>
      <translation>横轴：%1。</translation>
    </message>
    <message>
      <source>Acts</source>
      <translation>动作</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>添加</translation>
    </message>
    <message>
      <source>Add %1</source>
      <translation>加上%1</translation>
    </message>
    <message>
      <source>Add %1 (%2: %3)</source>
      <translation>加上%1（%2：%3）</translation>
    </message>
    <message>
      <source>Add [effect.%1], with at = "database" or at = "outside".</source>
      <translation>请添加 [effect.%1]，并写上 at = "database" 或 at = "outside"。</translation>
    </message>
    <message>
      <source>Add a defence, a step or a part (Insert)</source>
      <translation>添加防护层、步骤或组件（Insert）</translation>
    </message>
    <message>
      <source>Add a fault</source>
      <translation>添加故障</translation>
    </message>
    <message>
      <source>Add a fault at an arrow or a step</source>
      <translation>在箭头或步骤上添加故障</translation>
    </message>
    <message>
      <source>Add a goal</source>
      <translation>添加目标</translation>
    </message>
    <message>
      <source>Add a parameter…</source>
      <translation>添加参数…</translation>
    </message>
    <message>
      <source>Add a provider key on “%1”</source>
      <translation>给“%1”加上渠道幂等键</translation>
    </message>
    <message>
      <source>Add a unique index on “%1”</source>
      <translation>给“%1”加上唯一索引</translation>
    </message>
    <message>
      <source>Add an inbox: a unique index on “%1”</source>
      <translation>加上收件箱：给“%1”建唯一索引</translation>
    </message>
    <message>
      <source>Add an incident</source>
      <translation>添加事故</translation>
    </message>
    <message>
      <source>Add my design</source>
      <translation>加入我的设计</translation>
    </message>
    <message>
      <source>Add or remove a part on the map</source>
      <translation>在系统图上添加或删除组件</translation>
    </message>
    <message>
      <source>Add “%1”</source>
      <translation>添加“%1”</translation>
    </message>
    <message>
      <source>Adds 1 to the number there, or stores 1, and returns it.</source>
      <translation>把已有的数加 1，没有则存入 1，并返回它。</translation>
    </message>
    <message>
      <source>Adds the row unless the key is taken, and waits for an uncommitted one. True if it did.</source>
      <translation>键未被占用时插入这一行；遇到未提交的行会等待。插入成功返回 true。</translation>
    </message>
    <message>
      <source>After</source>
      <translation>修改后</translation>
    </message>
    <message>
      <source>After &lt;, the 95% bound where none was seen.</source>
      <translation>&lt; 后面是未观察到时的 95% 上界。</translation>
    </message>
    <message>
      <source>After a failure</source>
      <translation>失败之后</translation>
    </message>
    <message>
      <source>After growing waits</source>
      <translation>间隔逐次增加</translation>
    </message>
    <message>
      <source>After the change: %1</source>
      <translation>修改之后：%1</translation>
    </message>
    <message>
      <source>After the token</source>
      <translation>Token 之后</translation>
    </message>
    <message>
      <source>After the work</source>
      <translation>业务处理之后</translation>
    </message>
    <message>
      <source>After this long the handler gives up and throws. The effect still lands.</source>
      <translation>超过这个时间，处理程序放弃等待并抛出异常，但效果仍会生效。</translation>
    </message>
    <message>
      <source>After this many lost replies, the step finds the cache down.</source>
      <translation>回复丢失这么多次后，该步骤就认定缓存不可用。</translation>
    </message>
    <message>
      <source>After this many, the service throws.</source>
      <translation>发送这么多次仍不成功，服务就抛出异常。</translation>
    </message>
    <message>
      <source>After unlocking</source>
      <translation>释放锁之后</translation>
    </message>
    <message>
      <source>After: %1</source>
      <translation>修改后：%1</translation>
    </message>
    <message>
      <source>Against</source>
      <translation>第二扫描项</translation>
    </message>
    <message>
      <source>Agenda</source>
      <translation>议程</translation>
    </message>
    <message>
      <source>All at once</source>
      <translation>同时到达</translation>
    </message>
    <message>
      <source>All executions killed</source>
      <translation>所有执行被终止</translation>
    </message>
    <message>
      <source>All files (*)</source>
      <translation>所有文件 (*)</translation>
    </message>
    <message>
      <source>All intents</source>
      <translation>全部意图</translation>
    </message>
    <message>
      <source>All outcomes</source>
      <translation>全部结局</translation>
    </message>
    <message>
      <source>All tables as Excel</source>
      <translation>全部表格（Excel）</translation>
    </message>
    <message>
      <source>All tables as JSON</source>
      <translation>全部表格（JSON）</translation>
    </message>
    <message>
      <source>All tables as SQLite</source>
      <translation>全部表格（SQLite）</translation>
    </message>
    <message>
      <source>All tables as a folder of CSV files</source>
      <translation>全部表格（CSV 文件夹）</translation>
    </message>
    <message>
      <source>All the layers, and at scale</source>
      <translation>多层防护与大流量</translation>
    </message>
    <message>
      <source>Also export: DIR/, .csv, .json, .sqlite or .xlsx</source>
      <translation>同时导出：DIR/、.csv、.json、.sqlite 或 .xlsx</translation>
    </message>
    <message>
      <source>Also list the changes that remove each harm</source>
      <translation>同时列出能消除各种损害的修改</translation>
    </message>
    <message>
      <source>Also write the results as JUnit XML</source>
      <translation>同时把结果写成 JUnit XML</translation>
    </message>
    <message>
      <source>Always</source>
      <translation>固定为</translation>
    </message>
    <message>
      <source>Always, anyone's</source>
      <translation>总是释放，不校验</translation>
    </message>
    <message>
      <source>An ack is ignored, since the broker has given up that delivery of %1.</source>
      <translation>消息队列已放弃%1的那次投递，它的确认被忽略。</translation>
    </message>
    <message>
      <source>An acknowledgement is committed at the next multiple of this. Until then a kill or a rebalance undoes it.</source>
      <translation>确认在该间隔的下一个整数倍时刻提交。在此之前，执行被终止或重平衡都会使它作废。</translation>
    </message>
    <message>
      <source>An answer can have %1 bytes at most.</source>
      <translation>答案最多 %1 字节。</translation>
    </message>
    <message>
      <source>An answer: it failed. An exception that nothing catches gives this too.</source>
      <translation>答复：失败了。没有被捕获的异常也得到这个答复。</translation>
    </message>
    <message>
      <source>An answer: it is done. A consumer acknowledges.</source>
      <translation>答复：已完成。消费者会确认。</translation>
    </message>
    <message>
      <source>An answer: no, and do not ask again. A consumer acknowledges.</source>
      <translation>答复：拒绝，不必再试。消费者会确认。</translation>
    </message>
    <message>
      <source>An answer: something has changed meanwhile.</source>
      <translation>答复：其间有东西变了。</translation>
    </message>
    <message>
      <source>An answer: try again later.</source>
      <translation>答复：请稍后再试。</translation>
    </message>
    <message>
      <source>An attendee</source>
      <translation>某位学员</translation>
    </message>
    <message>
      <source>An attendee can send %1 answers at most.</source>
      <translation>每位学员最多提交 %1 次答案。</translation>
    </message>
    <message>
      <source>An effect of your own</source>
      <translation>自定义效果</translation>
    </message>
    <message>
      <source>An effect of your own needs an [effect.NAME] table, and a layer a [layer.NAME] table.</source>
      <translation>自定义效果需要一个 [effect.NAME] 表，自定义防护层需要一个 [layer.NAME] 表。</translation>
    </message>
    <message>
      <source>An effect of your own…</source>
      <translation>自定义效果…</translation>
    </message>
    <message>
      <source>An example of its likeliest way</source>
      <translation>最可能途径的一个示例</translation>
    </message>
    <message>
      <source>An example of the first: %1</source>
      <translation>第一种途径的示例：%1</translation>
    </message>
    <message>
      <source>An execution can start %1 watchdogs at most.</source>
      <translation>一次执行最多启动 %1 个看门狗。</translation>
    </message>
    <message>
      <source>An export is still running. If you quit now, it will not be saved.</source>
      <translation>导出仍在进行。现在退出，它将不会被保存。</translation>
    </message>
    <message>
      <source>An incident strikes everything at a time.</source>
      <translation>事故在某一时刻影响整个系统。</translation>
    </message>
    <message>
      <source>An intent that began later had already set its value, so this one rightly wrote nothing.</source>
      <translation>一个更晚开始的意图已经设置了值，所以这个意图本就不该再写入。</translation>
    </message>
    <message>
      <source>An intent's number, a cause or an effect</source>
      <translation>意图编号、原因或效果</translation>
    </message>
    <message>
      <source>An optimistic lock: the write fails if the stock's version has changed.</source>
      <translation>校验版本号：库存的版本号变了，写入就失败。</translation>
    </message>
    <message>
      <source>An order exists</source>
      <translation>订单存在</translation>
    </message>
    <message>
      <source>Another program is running this class.</source>
      <translation>另一个程序正在使用这个课堂。</translation>
    </message>
    <message>
      <source>Another user's</source>
      <translation>其他用户的</translation>
    </message>
    <message>
      <source>Answer</source>
      <translation>答案</translation>
    </message>
    <message>
      <source>Answer a ticket and check it to see its timeline.</source>
      <translation>回答一张工单并检查后，即可看到它的时间线。</translation>
    </message>
    <message>
      <source>Answer in</source>
      <translation>响应时间</translation>
    </message>
    <message>
      <source>Answer key</source>
      <translation>参考答案</translation>
    </message>
    <message>
      <source>Answer success</source>
      <translation>返回成功</translation>
    </message>
    <message>
      <source>Answer: %1</source>
      <translation>答案：%1</translation>
    </message>
    <message>
      <source>Answers that pass (%1):</source>
      <translation>能通过的答案（%1）：</translation>
    </message>
    <message>
      <source>Answers that pass:</source>
      <translation>能通过的答案：</translation>
    </message>
    <message>
      <source>Any</source>
      <translation>不限</translation>
    </message>
    <message>
      <source>Any effect twice</source>
      <translation>有效果发生了两次</translation>
    </message>
    <message>
      <source>Any fault</source>
      <translation>任意一个故障</translation>
    </message>
    <message>
      <source>Any harm</source>
      <translation>任何损害</translation>
    </message>
    <message>
      <source>Any two faults</source>
      <translation>任意两个故障</translation>
    </message>
    <message>
      <source>Apply and compare</source>
      <translation>应用并对比</translation>
    </message>
    <message>
      <source>Argument %1 must be a table, as in { status = "done" }.</source>
      <translation>第 %1 个参数必须是表，例如 { status = "done" }。</translation>
    </message>
    <message>
      <source>Argument %1 must be a text, not %2.</source>
      <translation>第 %1 个参数必须是文本，而不是%2。</translation>
    </message>
    <message>
      <source>Arguments</source>
      <translation>参数</translation>
    </message>
    <message>
      <source>Arrivals</source>
      <translation>到达方式</translation>
    </message>
    <message>
      <source>As in Lua 5.4.</source>
      <translation>与 Lua 5.4 相同。</translation>
    </message>
    <message>
      <source>As it is</source>
      <translation>现状</translation>
    </message>
    <message>
      <source>As it is set, %1 makes no difference: the outcome is the same without it.</source>
      <translation>按目前的设置，%1在这里不起作用：没有它，结果也一样。</translation>
    </message>
    <message>
      <source>As it was written in Java</source>
      <translation>Java 原文</translation>
    </message>
    <message>
      <source>As the file says</source>
      <translation>以文件为准</translation>
    </message>
    <message>
      <source>As they are set, the outcome is the same without %1, or without %2.</source>
      <translation>按目前的设置，去掉%1或去掉%2，结果都一样。</translation>
    </message>
    <message>
      <source>Ask me next time</source>
      <translation>下次再问</translation>
    </message>
    <message>
      <source>At</source>
      <translation>时刻</translation>
    </message>
    <message>
      <source>At %1</source>
      <translation>在 %1</translation>
    </message>
    <message>
      <source>At %1, with seed %2: %3</source>
      <translation>在 %1、种子 %2 时：%3</translation>
    </message>
    <message>
      <source>At %1: %2</source>
      <translation>在 %1 时：%2</translation>
    </message>
    <message>
      <source>At most %1 draws can be fixed.</source>
      <translation>最多只能固定 %1 个随机数。</translation>
    </message>
    <message>
      <source>At most 64 MiB of samples, buckets or percentiles: CSV, or a file of k6, Locust, JMeter, Prometheus, HdrHistogram or nginx</source>
      <translation>样本、直方图桶或分位数，不超过 64 MiB：CSV，或 k6、Locust、JMeter、Prometheus、HdrHistogram、nginx 的文件</translation>
    </message>
    <message>
      <source>At once</source>
      <translation>立即</translation>
    </message>
    <message>
      <source>At random</source>
      <translation>随机</translation>
    </message>
    <message>
      <source>At the ack timeout</source>
      <translation>等到确认超时</translation>
    </message>
    <message>
      <source>Atomic</source>
      <translation>原子操作</translation>
    </message>
    <message>
      <source>Attendees can then reveal any answer to themselves, but that of the step on the projector.</source>
      <translation>开启后，除了正在投影的那一步，学员都可以自己揭晓答案。</translation>
    </message>
    <message>
      <source>Attendees join from a browser, to vote and do the exercises. The traffic is not encrypted, so use a network that you trust.</source>
      <translation>学员用浏览器加入，投票并做练习。传输没有加密，请使用可信的网络。</translation>
    </message>
    <message>
      <source>Attendees open: %1</source>
      <translation>学员访问：%1</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>上一步</translation>
    </message>
    <message>
      <source>Back (PageUp)</source>
      <translation>上一步（PageUp）</translation>
    </message>
    <message>
      <source>Back to my scenario</source>
      <translation>返回我的场景</translation>
    </message>
    <message>
      <source>Back to the usual steps</source>
      <translation>恢复默认步骤</translation>
    </message>
    <message>
      <source>Backoff</source>
      <translation>退避时间</translation>
    </message>
    <message>
      <source>Backoff cap</source>
      <translation>退避上限</translation>
    </message>
    <message>
      <source>Backoff kind</source>
      <translation>退避方式</translation>
    </message>
    <message>
      <source>Bands: 95% intervals.</source>
      <translation>色带：95% 置信区间。</translation>
    </message>
    <message>
      <source>Batch</source>
      <translation>批量大小</translation>
    </message>
    <message>
      <source>Before</source>
      <translation>修改前</translation>
    </message>
    <message>
      <source>Before and after</source>
      <translation>修改前后</translation>
    </message>
    <message>
      <source>Before the change</source>
      <translation>改动之前</translation>
    </message>
    <message>
      <source>Before the token</source>
      <translation>Token 之前</translation>
    </message>
    <message>
      <source>Before the work</source>
      <translation>业务处理之前</translation>
    </message>
    <message>
      <source>Before: %1</source>
      <translation>修改前：%1</translation>
    </message>
    <message>
      <source>Behind the token, a retry is rejected before it can reach its result.</source>
      <translation>放在 Token 之后时，重试还没拿到结果就被拒绝了。</translation>
    </message>
    <message>
      <source>Being judged</source>
      <translation>评判中</translation>
    </message>
    <message>
      <source>Between the map and the timeline</source>
      <translation>在系统图和时间线之间切换</translation>
    </message>
    <message>
      <source>Blocked</source>
      <translation>被误拦</translation>
    </message>
    <message>
      <source>Board</source>
      <translation>看板</translation>
    </message>
    <message>
      <source>Bounds that stop a run which would not end or would fill the memory.</source>
      <translation>运行停不下来或将耗尽内存时，靠这些上限终止它。</translation>
    </message>
    <message>
      <source>Break it</source>
      <translation>找茬</translation>
    </message>
    <message>
      <source>Break it takes this design with one intent and tries every combination of a few faults, fewest first. A second click or a cache outage counts as one.</source>
      <translation>“找茬”会让当前设计处理一个意图，并从少到多穷举几个故障的所有组合。再次点击或缓存中断也各算一个故障。</translation>
    </message>
    <message>
      <source>Broken with the fewest</source>
      <translation>用最少的故障攻破</translation>
    </message>
    <message>
      <source>Broken, with %1. The search does it with %2.</source>
      <translation>用%1攻破了。搜索只用了%2。</translation>
    </message>
    <message>
      <source>Broken, with %1. The search finds no way with fewer.</source>
      <translation>用%1攻破了。搜索也找不到更少的办法。</translation>
    </message>
    <message>
      <source>Broker</source>
      <translation>消息队列</translation>
    </message>
    <message>
      <source>Buyer</source>
      <translation>买家</translation>
    </message>
    <message>
      <source>Buyer (click %1)</source>
      <translation>买家（第 %1 次点击）</translation>
    </message>
    <message>
      <source>By default 8470; 0 is any that is free</source>
      <translation>默认 8470；0 表示任选一个空闲端口</translation>
    </message>
    <message>
      <source>By the server</source>
      <translation>由服务端生成</translation>
    </message>
    <message>
      <source>By time</source>
      <translation>按时间</translation>
    </message>
    <message>
      <source>Bytes per key</source>
      <translation>每键字节数</translation>
    </message>
    <message>
      <source>CPU cost: round trips are counted, but throughput is not.</source>
      <translation>CPU 开销：只统计往返次数，不统计吞吐量。</translation>
    </message>
    <message>
      <source>Cache</source>
      <translation>缓存</translation>
    </message>
    <message>
      <source>Cache down</source>
      <translation>缓存不可用</translation>
    </message>
    <message>
      <source>Cache failover</source>
      <translation>缓存主从切换</translation>
    </message>
    <message>
      <source>Cache memory in steady state</source>
      <translation>稳态缓存内存</translation>
    </message>
    <message>
      <source>Cache round trips</source>
      <translation>缓存往返次数</translation>
    </message>
    <message>
      <source>Cache trouble</source>
      <translation>缓存故障</translation>
    </message>
    <message>
      <source>Cache wiped</source>
      <translation>缓存被清空</translation>
    </message>
    <message>
      <source>Call it with a dot, not a colon.</source>
      <translation>请用点号调用，不要用冒号。</translation>
    </message>
    <message>
      <source>Calls the function. Returns true and its results, or false and why it threw. Nothing catches a crash.</source>
      <translation>调用该函数。返回 true 和它的结果，或 false 和抛出的原因。崩溃是捕获不了的。</translation>
    </message>
    <message>
      <source>Can be left undone: %1.</source>
      <translation>可能漏做：%1。</translation>
    </message>
    <message>
      <source>Can happen twice: %1.</source>
      <translation>可能发生两次：%1。</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Cancelled</source>
      <translation>已取消</translation>
    </message>
    <message>
      <source>Cancelling and deleting: an effect that is done stays done.</source>
      <translation>取消与删除：效果一旦发生就不会撤销。</translation>
    </message>
    <message>
      <source>Cannot be judged</source>
      <translation>无法评判</translation>
    </message>
    <message>
      <source>Capacity</source>
      <translation>容量</translation>
    </message>
    <message>
      <source>Case</source>
      <translation>用例</translation>
    </message>
    <message>
      <source>Cases</source>
      <translation>用例</translation>
    </message>
    <message>
      <source>Cause</source>
      <translation>原因</translation>
    </message>
    <message>
      <source>Causes</source>
      <translation>原因</translation>
    </message>
    <message>
      <source>Cells: %1. Runs of each: %2, from seed %3. Each figure is a mean, with its 95% interval.</source>
      <translation>共 %1 个组合，每个运行 %2 次，种子从 %3 开始。各数字均为均值，附 95% 置信区间。</translation>
    </message>
    <message>
      <source>Change</source>
      <translation>变化</translation>
    </message>
    <message>
      <source>Change a setting of the second run only</source>
      <translation>只修改第二次运行的某项设置</translation>
    </message>
    <message>
      <source>Change a setting, as in lock.ttl=5s</source>
      <translation>修改一项设置，如 lock.ttl=5s</translation>
    </message>
    <message>
      <source>Change one thing</source>
      <translation>只改一处</translation>
    </message>
    <message>
      <source>Change one thing: %1</source>
      <translation>只改一处：%1</translation>
    </message>
    <message>
      <source>Change:</source>
      <translation>改动：</translation>
    </message>
    <message>
      <source>Change: %1.</source>
      <translation>修改：%1。</translation>
    </message>
    <message>
      <source>Changed settings</source>
      <translation>修改过的设置</translation>
    </message>
    <message>
      <source>Changes the row if it has the values in "where". True if there was such a row.</source>
      <translation>当这一行具有 "where" 中的值时修改它。有这样的行则返回 true。</translation>
    </message>
    <message>
      <source>Charges</source>
      <translation>扣款次数</translation>
    </message>
    <message>
      <source>Charges at the provider, once for each key if one is given.</source>
      <translation>向渠道扣款；给了键时，每个键只扣一次。</translation>
    </message>
    <message>
      <source>Check</source>
      <translation>校验方式</translation>
    </message>
    <message>
      <source>Check my answer</source>
      <translation>检查答案</translation>
    </message>
    <message>
      <source>Check, then set</source>
      <translation>先查再设</translation>
    </message>
    <message>
      <source>Choose a preset</source>
      <translation>选择预设</translation>
    </message>
    <message>
      <source>Choose one.</source>
      <translation>请选一项。</translation>
    </message>
    <message>
      <source>Choose someone who has sent an answer.</source>
      <translation>请选择一位已提交答案的学员。</translation>
    </message>
    <message>
      <source>Chooses the defaults for redelivery: those of SQS with a redrive policy, a RabbitMQ quorum queue, Kafka with auto commit and Spring's limit of tries, or a RocketMQ push consumer.</source>
      <translation>决定重新投递的默认值，分别对应：配置了死信策略的 SQS、RabbitMQ 仲裁队列、自动提交并采用 Spring 尝试上限的 Kafka、RocketMQ 推模式消费者。</translation>
    </message>
    <message>
      <source>Claim</source>
      <translation>抢占方式</translation>
    </message>
    <message>
      <source>Class</source>
      <translation>课堂</translation>
    </message>
    <message>
      <source>Class (K)</source>
      <translation>课堂（K）</translation>
    </message>
    <message>
      <source>Click a part for its settings, and drag a step to move it. Up and Down go through the parts.</source>
      <translation>点击组件查看设置，拖动步骤调整顺序。上下方向键可逐个选择组件。</translation>
    </message>
    <message>
      <source>Click a row to open it. Ctrl+wheel zooms; N goes to the next harmed intent.</source>
      <translation>点击一行即可打开。Ctrl+滚轮缩放，按 N 跳到下一个受损的意图。</translation>
    </message>
    <message>
      <source>Click gap</source>
      <translation>点击间隔</translation>
    </message>
    <message>
      <source>Click to follow one of them.</source>
      <translation>点击可跟踪其中一个。</translation>
    </message>
    <message>
      <source>Click to open an example on the timeline.</source>
      <translation>点击可在时间线上打开一个示例。</translation>
    </message>
    <message>
      <source>Clicks again after</source>
      <translation>再次点击于</translation>
    </message>
    <message>
      <source>Client</source>
      <translation>客户端</translation>
    </message>
    <message>
      <source>Clock skew: a TTL means the same everywhere.</source>
      <translation>时钟偏差：TTL 在各处的含义都一样。</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>关闭</translation>
    </message>
    <message>
      <source>Code</source>
      <translation>代码</translation>
    </message>
    <message>
      <source>Code is a layer too, and there is no room for another.</source>
      <translation>代码也是一个防护层，而防护层已经满了。</translation>
    </message>
    <message>
      <source>Column</source>
      <translation>列</translation>
    </message>
    <message>
      <source>Column: %1.</source>
      <translation>列：%1。</translation>
    </message>
    <message>
      <source>Commit</source>
      <translation>提交时机</translation>
    </message>
    <message>
      <source>Commit interval</source>
      <translation>提交间隔</translation>
    </message>
    <message>
      <source>Compare</source>
      <translation>对比</translation>
    </message>
    <message>
      <source>Compare timelines</source>
      <translation>对比时间线</translation>
    </message>
    <message>
      <source>Consumer</source>
      <translation>消费者</translation>
    </message>
    <message>
      <source>Consumer %1</source>
      <translation>第 %1 次消费</translation>
    </message>
    <message>
      <source>Consumer steps</source>
      <translation>消费者的步骤</translation>
    </message>
    <message>
      <source>Consumers</source>
      <translation>消费者数</translation>
    </message>
    <message>
      <source>Continue</source>
      <translation>继续</translation>
    </message>
    <message>
      <source>Copied message</source>
      <translation>消息重复</translation>
    </message>
    <message>
      <source>Copy the built-in lessons to edit…</source>
      <translation>复制内置课程以便编辑…</translation>
    </message>
    <message>
      <source>Copy the picture</source>
      <translation>复制图片</translation>
    </message>
    <message>
      <source>Correct</source>
      <translation>正确</translation>
    </message>
    <message>
      <source>Correlated chance: losses and delays are independent, apart from scripted incidents.</source>
      <translation>相关性：除脚本里的事故外，丢失和延迟都相互独立。</translation>
    </message>
    <message>
      <source>Cost: cache memory</source>
      <translation>成本：缓存内存</translation>
    </message>
    <message>
      <source>Cost: round trips</source>
      <translation>成本：往返次数</translation>
    </message>
    <message>
      <source>Cost: time to answer</source>
      <translation>成本：响应时间</translation>
    </message>
    <message>
      <source>Counts and costs</source>
      <translation>计数与成本</translation>
    </message>
    <message>
      <source>Course</source>
      <translation>课程</translation>
    </message>
    <message>
      <source>Crash</source>
      <translation>进程崩溃</translation>
    </message>
    <message>
      <source>Crash before “%1”</source>
      <translation>在“%1”之前崩溃</translation>
    </message>
    <message>
      <source>Crash noticed</source>
      <translation>崩溃感知时间</translation>
    </message>
    <message>
      <source>Create an order</source>
      <translation>创建订单</translation>
    </message>
    <message>
      <source>Ctrl+Space lists the names. Put the cursor on one to see what it does.</source>
      <translation>按 Ctrl+Space 列出可用的名字，把光标放在名字上可查看说明。</translation>
    </message>
    <message>
      <source>Ctrl+wheel, +, −</source>
      <translation>Ctrl+滚轮、+、−</translation>
    </message>
    <message>
      <source>Cut short</source>
      <translation>已中止</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>深色</translation>
    </message>
    <message>
      <source>Dashed: the other tail.</source>
      <translation>虚线：另一种长尾。</translation>
    </message>
    <message>
      <source>Data</source>
      <translation>数据</translation>
    </message>
    <message>
      <source>Database</source>
      <translation>数据库</translation>
    </message>
    <message>
      <source>Database round trips</source>
      <translation>数据库往返次数</translation>
    </message>
    <message>
      <source>Database stall</source>
      <translation>数据库卡顿</translation>
    </message>
    <message>
      <source>Dead letters</source>
      <translation>死信数</translation>
    </message>
    <message>
      <source>Deadline</source>
      <translation>执行时限</translation>
    </message>
    <message>
      <source>Debounce</source>
      <translation>防抖</translation>
    </message>
    <message>
      <source>Decide: run each value %1 times</source>
      <translation>判定：每个取值运行 %1 次</translation>
    </message>
    <message>
      <source>Decision</source>
      <translation>决策</translation>
    </message>
    <message>
      <source>Decorrelated</source>
      <translation>去相关抖动</translation>
    </message>
    <message>
      <source>Deduplication window</source>
      <translation>去重窗口</translation>
    </message>
    <message>
      <source>Default</source>
      <translation>默认值</translation>
    </message>
    <message>
      <source>Defaults of real systems</source>
      <translation>真实系统的默认配置</translation>
    </message>
    <message>
      <source>Delay</source>
      <translation>延迟</translation>
    </message>
    <message>
      <source>Delay the %1 by %2</source>
      <translation>让%1晚到 %2</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>删除</translation>
    </message>
    <message>
      <source>Delete after work</source>
      <translation>业务完成后再删</translation>
    </message>
    <message>
      <source>Delete the record so that a retry runs again, or store the failure and replay it.</source>
      <translation>删除记录，让重试重新执行；或保存失败结果，原样返回。</translation>
    </message>
    <message>
      <source>Delete these %1 entries for good?</source>
      <translation>永久删除这 %1 条记录？</translation>
    </message>
    <message>
      <source>Delete “%1” for good?</source>
      <translation>永久删除“%1”？</translation>
    </message>
    <message>
      <source>Deliveries</source>
      <translation>投递次数</translation>
    </message>
    <message>
      <source>Design</source>
      <translation>设计</translation>
    </message>
    <message>
      <source>Design review</source>
      <translation>设计评审</translation>
    </message>
    <message>
      <source>Designs against kinds of fault</source>
      <translation>设计与故障类型对照表</translation>
    </message>
    <message>
      <source>Detail</source>
      <translation>详情</translation>
    </message>
    <message>
      <source>Deviation</source>
      <translation>标准差</translation>
    </message>
    <message>
      <source>Did you mean "%1"?</source>
      <translation>是不是想写“%1”？</translation>
    </message>
    <message>
      <source>Discard</source>
      <translation>丢弃</translation>
    </message>
    <message>
      <source>Discard your answer, and start again?</source>
      <translation>放弃当前答案，重新开始？</translation>
    </message>
    <message>
      <source>Does the effect of [effect.NAME], with the options of write or of charge.</source>
      <translation>执行 [effect.NAME] 的效果，选项与 write 或 charge 相同。</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>已完成</translation>
    </message>
    <message>
      <source>Done again</source>
      <translation>重复的效果</translation>
    </message>
    <message>
      <source>Done again: %1.</source>
      <translation>重复的效果：%1。</translation>
    </message>
    <message>
      <source>Done by</source>
      <translation>执行方</translation>
    </message>
    <message>
      <source>Done more often than was wanted.</source>
      <translation>生效的次数超过了预期。</translation>
    </message>
    <message>
      <source>Done once, and the caller was told so.</source>
      <translation>只做了一次，调用方也得知成功。</translation>
    </message>
    <message>
      <source>Done once, but over a newer value.</source>
      <translation>只做了一次，但覆盖了较新的值。</translation>
    </message>
    <message>
      <source>Done once, but the caller never found out.</source>
      <translation>只做了一次，但调用方始终不知道。</translation>
    </message>
    <message>
      <source>Done once, but the caller was told that it failed.</source>
      <translation>只做了一次，调用方却被告知失败。</translation>
    </message>
    <message>
      <source>Double click</source>
      <translation>双击</translation>
    </message>
    <message>
      <source>Drag a step, or press Alt+Up or Alt+Down, to move it. Insert adds one, and Delete removes it.</source>
      <translation>拖动步骤，或按 Alt+Up、Alt+Down 调整顺序。按 Insert 添加，按 Delete 移除。</translation>
    </message>
    <message>
      <source>Drag, wheel</source>
      <translation>拖动、滚轮</translation>
    </message>
    <message>
      <source>Draws of the first intent that are not left to chance. An example of rare harm is saved with those that bring it about.</source>
      <translation>为第一个意图固定下来的随机数。保存罕见损害的示例时，会一并保存引发它的那些随机数。</translation>
    </message>
    <message>
      <source>Drop</source>
      <translation>丢弃</translation>
    </message>
    <message>
      <source>Drop the %1</source>
      <translation>丢弃%1</translation>
    </message>
    <message>
      <source>Drop the reply to “%1”</source>
      <translation>丢弃“%1”的回复</translation>
    </message>
    <message>
      <source>Duplicate</source>
      <translation>复制</translation>
    </message>
    <message>
      <source>Duplicate requests</source>
      <translation>重复请求</translation>
    </message>
    <message>
      <source>Duplicate the %1</source>
      <translation>复制%1</translation>
    </message>
    <message>
      <source>Duplicate the %1 after %2</source>
      <translation>在 %2 后复制%1</translation>
    </message>
    <message>
      <source>Duplicated</source>
      <translation>重复</translation>
    </message>
    <message>
      <source>Duplication</source>
      <translation>重复率</translation>
    </message>
    <message>
      <source>Each call is a step. Ctrl+Space lists the names. A fault's line is amber, and the line that decides a harm is red.</source>
      <translation>每次调用都是一个步骤。Ctrl+空格列出可用的名字。发生故障的行是琥珀色，决定损害的行是红色。</translation>
    </message>
    <message>
      <source>Each effect once</source>
      <translation>每个效果各一次</translation>
    </message>
    <message>
      <source>Each end was confirmed on fresh seeds, %1 to %2.</source>
      <translation>两端均已用新种子 %1 至 %2 复核。</translation>
    </message>
    <message>
      <source>Each end was confirmed on the fresh seed %1.</source>
      <translation>两端均已用新种子 %1 复核。</translation>
    </message>
    <message>
      <source>Each execution has its own "%1". To remember something on the node, use memory.set.</source>
      <translation>每次执行都有自己的“%1”。要在节点上记住东西，请用 memory.set。</translation>
    </message>
    <message>
      <source>Each figure is the mean of %1 runs, with its 95% interval.</source>
      <translation>各数字均为 %1 次运行的均值，附 95% 置信区间。</translation>
    </message>
    <message>
      <source>Each further fault takes some hundred times as many runs.</source>
      <translation>每多一个故障，运行次数就要多上百倍。</translation>
    </message>
    <message>
      <source>Each grant of the lock has a rising number, and the write refuses one lower than it has seen. The numbers come from a durable source: a counter in the cache would restart after a wipe.</source>
      <translation>每次授予锁都带一个递增的编号，写入时拒绝比已见过的更小的编号。编号来自持久化的来源：缓存里的计数器在清空后会从头开始。</translation>
    </message>
    <message>
      <source>Each intent needs "%1", and no line does that.</source>
      <translation>每个意图都需要“%1”，却没有一行代码去做。</translation>
    </message>
    <message>
      <source>Each publish has a new id, so none is dropped. Set broker.resend_id to "same".</source>
      <translation>每次发送都用新的 ID，所以不会有消息被去重。请把 broker.resend_id 设为 "same"。</translation>
    </message>
    <message>
      <source>Each row has the percentiles of one moment.</source>
      <translation>每一行只是某一时刻的分位数。</translation>
    </message>
    <message>
      <source>Each row was taken as one request, whatever its "%1".</source>
      <translation>每一行都按一个请求计，没有考虑“%1”列。</translation>
    </message>
    <message>
      <source>Each scripted fault or incident strikes once in a run, so a share of its harm depends on the run's length, and figures for a day leave it out. Give incident.every to count an incident as often as it happens.</source>
      <translation>脚本里的每个故障或事故在一次运行中只发生一次，所以其损害的占比取决于运行时长，每日数字也不包含它。设置 incident.every，即可按实际频率计入事故。</translation>
    </message>
    <message>
      <source>Each share counts the scripted faults and incidents once in %1 intents. Give incident.every to count an incident as often as it happens.</source>
      <translation>各项占比按每 %1 个意图发生一次脚本里的故障和事故来计算。设置 incident.every，即可按实际频率计入事故。</translation>
    </message>
    <message>
      <source>Each sweep left the other settings as they are. After changing more than one, make this report again.</source>
      <translation>每次扫描都保持其他设置不变。修改不止一项之后，请重新生成本报告。</translation>
    </message>
    <message>
      <source>Edit as code</source>
      <translation>作为代码编辑</translation>
    </message>
    <message>
      <source>Edited since it was checked</source>
      <translation>检查之后又改过</translation>
    </message>
    <message>
      <source>Effect</source>
      <translation>效果</translation>
    </message>
    <message>
      <source>Effects</source>
      <translation>效果</translation>
    </message>
    <message>
      <source>Effects: %1. The caller was told: %2.</source>
      <translation>效果：%1。调用方得到：%2。</translation>
    </message>
    <message>
      <source>Enabled</source>
      <translation>启用</translation>
    </message>
    <message>
      <source>English and Chinese together</source>
      <translation>中英对照</translation>
    </message>
    <message>
      <source>Enlarge</source>
      <translation>放大</translation>
    </message>
    <message>
      <source>Enter or a double click puts its name in the query.</source>
      <translation>按回车或双击，可把名称插入查询。</translation>
    </message>
    <message>
      <source>Equal jitter</source>
      <translation>等量抖动</translation>
    </message>
    <message>
      <source>Error</source>
      <translation>异常</translation>
    </message>
    <message>
      <source>Estimate how often each harm happens, down to 1 in a billion</source>
      <translation>估算每种损害的概率，可低至十亿分之一</translation>
    </message>
    <message>
      <source>Estimating the odds</source>
      <translation>正在估计概率</translation>
    </message>
    <message>
      <source>Even with no fault.</source>
      <translation>没有故障也会发生。</translation>
    </message>
    <message>
      <source>Evenly</source>
      <translation>均匀</translation>
    </message>
    <message>
      <source>Events</source>
      <translation>事件</translation>
    </message>
    <message>
      <source>Events per intent</source>
      <translation>单个意图事件数</translation>
    </message>
    <message>
      <source>Every bucket is empty.</source>
      <translation>所有的桶都是空的。</translation>
    </message>
    <message>
      <source>Every harm was reached with %1, %2.</source>
      <translation>在%1下，每种损害都已出现（%2）。</translation>
    </message>
    <message>
      <source>Every repair of %1</source>
      <translation>“%1”的全部修复</translation>
    </message>
    <message>
      <source>Every sample is 0. Check the unit.</source>
      <translation>所有样本都是 0，请检查单位。</translation>
    </message>
    <message>
      <source>Every sample is over a week, as timestamps would be. Check the column and the unit.</source>
      <translation>每个样本都超过一周，像是时间戳。请检查所选的列和单位。</translation>
    </message>
    <message>
      <source>Every set fails, of an existing key too, or the least recently used key goes.</source>
      <translation>所有写入都失败（已有的键也一样），或淘汰最久未用的键。</translation>
    </message>
    <message>
      <source>Every setting that matters</source>
      <translation>所有起作用的设置</translation>
    </message>
    <message>
      <source>Every table and column</source>
      <translation>所有表和列</translation>
    </message>
    <message>
      <source>Evict old keys</source>
      <translation>淘汰旧键</translation>
    </message>
    <message>
      <source>Example: %1</source>
      <translation>示例：%1</translation>
    </message>
    <message>
      <source>Examples</source>
      <translation>示例</translation>
    </message>
    <message>
      <source>Executions</source>
      <translation>执行次数</translation>
    </message>
    <message>
      <source>Executions that repeated an effect</source>
      <translation>产生了重复效果的执行</translation>
    </message>
    <message>
      <source>Exercise</source>
      <translation>练习</translation>
    </message>
    <message>
      <source>Exercise %1: %2</source>
      <translation>练习 %1：%2</translation>
    </message>
    <message>
      <source>Exercise: %1</source>
      <translation>练习：%1</translation>
    </message>
    <message>
      <source>Exit status: 0 done; 1 a check failed or a search found corrupt data; 2 bad input;
3 a limit was passed; 4 a file could not be written.</source>
      <translation>退出码：0 完成；1 检查未通过，或搜索发现数据出错；2 输入有误；
3 超过上限；4 无法写入文件。</translation>
    </message>
    <message>
      <source>Exit with 3 if the search was not complete</source>
      <translation>搜索不完整时，退出码为 3</translation>
    </message>
    <message>
      <source>Expectation</source>
      <translation>预期</translation>
    </message>
    <message>
      <source>Expectations met: %1 of %2</source>
      <translation>符合预期：%1 / %2</translation>
    </message>
    <message>
      <source>Expectations missed</source>
      <translation>不符合预期</translation>
    </message>
    <message>
      <source>Expected "function handle(req)", and its "end".</source>
      <translation>应有 "function handle(req)" 及其 "end"。</translation>
    </message>
    <message>
      <source>Expected %1 after the command.</source>
      <translation>%1 应写在命令之后。</translation>
    </message>
    <message>
      <source>Expected %1 to be at least %2.</source>
      <translation>%1 应不小于 %2。</translation>
    </message>
    <message>
      <source>Expected %1 to be more than 0.</source>
      <translation>%1 应大于 0。</translation>
    </message>
    <message>
      <source>Expected 1ms or more.</source>
      <translation>不能小于 1ms。</translation>
    </message>
    <message>
      <source>Expected COLUMN=VALUE, not "%1".</source>
      <translation>应为 COLUMN=VALUE，而不是“%1”。</translation>
    </message>
    <message>
      <source>Expected KEY=A,B,C or KEY=FROM..TO:COUNT[:log], not "%1".</source>
      <translation>应为 KEY=A,B,C 或 KEY=FROM..TO:COUNT[:log]，而不是“%1”。</translation>
    </message>
    <message>
      <source>Expected KEY=VALUE, as in lock.ttl=5s, not "%1".</source>
      <translation>应为 KEY=VALUE，如 lock.ttl=5s，而不是“%1”。</translation>
    </message>
    <message>
      <source>Expected a "%1".</source>
      <translation>缺少“%1”。</translation>
    </message>
    <message>
      <source>Expected a "dist", as in { dist = "lognormal", p50 = "80ms", p99 = "900ms" }.</source>
      <translation>缺少“dist”，写法如 { dist = "lognormal", p50 = "80ms", p99 = "900ms" }。</translation>
    </message>
    <message>
      <source>Expected a chance from 0 to 1, or a percentage such as "5%", not "%1".</source>
      <translation>应为 0 到 1 之间的概率，或“5%”这样的百分比，而不是“%1”。</translation>
    </message>
    <message>
      <source>Expected a duration of more than 0.</source>
      <translation>应为大于 0 的时长。</translation>
    </message>
    <message>
      <source>Expected a duration such as "5s" or "200ms", not "%1".</source>
      <translation>应为“5s”或“200ms”这样的时长，而不是“%1”。</translation>
    </message>
    <message>
      <source>Expected a duration such as "5s", not %1.</source>
      <translation>应为 "5s" 这样的时长，而不是%1。</translation>
    </message>
    <message>
      <source>Expected a file inside the lessons' folder, not "%1".</source>
      <translation>应为课程文件夹内的文件，而不是“%1”。</translation>
    </message>
    <message>
      <source>Expected a file inside the scenario's folder, not "%1".</source>
      <translation>应为场景所在文件夹之内的文件，而不是“%1”。</translation>
    </message>
    <message>
      <source>Expected a file of at most %1 MiB.</source>
      <translation>文件不能超过 %1 MiB。</translation>
    </message>
    <message>
      <source>Expected a key that differs in every variant.</source>
      <translation>应为一个在每个变体中都不同的键。</translation>
    </message>
    <message>
      <source>Expected a lesson from 1 to %1 and a step, such as 1.2.</source>
      <translation>应为第 1 到 %1 课中的某一步，如 1.2。</translation>
    </message>
    <message>
      <source>Expected a line of at most %1 bytes and %2 dots.</source>
      <translation>一行最多 %1 个字节、%2 个点号。</translation>
    </message>
    <message>
      <source>Expected a list of lists, as in [["lock.ttl=9s"]].</source>
      <translation>应为列表的列表，如 [["lock.ttl=9s"]]。</translation>
    </message>
    <message>
      <source>Expected a name of up to %1 letters from a to z, digits and underscores, that starts with a letter. Any other words go in [names].</source>
      <translation>名称最多 %1 个字符，只能包含 a 到 z 的字母、数字和下划线，且以字母开头。其他叫法请写在 [names] 里。</translation>
    </message>
    <message>
      <source>Expected a name that ends in .html or .pdf.</source>
      <translation>文件名应以 .html 或 .pdf 结尾。</translation>
    </message>
    <message>
      <source>Expected a name that ends in one of these, not "%2": %1</source>
      <translation>文件名应以下列之一结尾，而不是“%2”：%1</translation>
    </message>
    <message>
      <source>Expected a name that no other path has.</source>
      <translation>名字不能与其他路线重复。</translation>
    </message>
    <message>
      <source>Expected a number from %1 to %2.</source>
      <translation>应为 %1 到 %2 之间的数。</translation>
    </message>
    <message>
      <source>Expected a number from 0 to %1.</source>
      <translation>应为 0 到 %1 之间的数。</translation>
    </message>
    <message>
      <source>Expected a number from 1 to %1 after "%2".</source>
      <translation>“%2”后面应为 1 到 %1 之间的数。</translation>
    </message>
    <message>
      <source>Expected a number from 1 to %1.</source>
      <translation>应为 1 到 %1 之间的数。</translation>
    </message>
    <message>
      <source>Expected a number, not "%1".</source>
      <translation>应为数字，而不是“%1”。</translation>
    </message>
    <message>
      <source>Expected a number, or bounds such as { min = 1, max = 5 }.</source>
      <translation>应为数字，或 { min = 1, max = 5 } 这样的上下限。</translation>
    </message>
    <message>
      <source>Expected a percentile, not "%1".</source>
      <translation>应为分位数，而不是“%1”。</translation>
    </message>
    <message>
      <source>Expected a range of at least 2 values.</source>
      <translation>范围至少要有 2 个取值。</translation>
    </message>
    <message>
      <source>Expected a range such as 1s..10s:5 or 1s..1h:9:log, not "%1".</source>
      <translation>应为 1s..10s:5 或 1s..1h:9:log 这样的范围，而不是“%1”。</translation>
    </message>
    <message>
      <source>Expected a range with two different ends.</source>
      <translation>范围的两端不能相同。</translation>
    </message>
    <message>
      <source>Expected a table for each, headed with its name: [%1.NAME].</source>
      <translation>每一项应各有一个表，表头带上名称：[%1.NAME]。</translation>
    </message>
    <message>
      <source>Expected a table of plain values, with at most %1 fields and %2 levels.</source>
      <translation>应为只含普通值的表，最多 %1 个字段、%2 层。</translation>
    </message>
    <message>
      <source>Expected a table, headed [%1].</source>
      <translation>应为一个以 [%1] 开头的表。</translation>
    </message>
    <message>
      <source>Expected a text for "%1".</source>
      <translation>“%1”应为文本。</translation>
    </message>
    <message>
      <source>Expected a text, a number, a duration, true, false or a table, not %1.</source>
      <translation>应为文本、数字、时长、true、false 或表，而不是%1。</translation>
    </message>
    <message>
      <source>Expected a unit of time. %1</source>
      <translation>应为时间单位。%1</translation>
    </message>
    <message>
      <source>Expected a value, not a table.</source>
      <translation>应为一个值，而不是表。</translation>
    </message>
    <message>
      <source>Expected a whole number for "%1".</source>
      <translation>“%1”应为整数。</translation>
    </message>
    <message>
      <source>Expected a whole number, not "%1".</source>
      <translation>应为整数，而不是“%1”。</translation>
    </message>
    <message>
      <source>Expected an intent from 1 to %1.</source>
      <translation>意图编号应在 1 到 %1 之间。</translation>
    </message>
    <message>
      <source>Expected at = "database" or at = "outside".</source>
      <translation>应为 at = "database" 或 at = "outside"。</translation>
    </message>
    <message>
      <source>Expected at least %1 samples, not %2.</source>
      <translation>至少需要 %1 个样本，现在只有 %2 个。</translation>
    </message>
    <message>
      <source>Expected at least %1, not %2.</source>
      <translation>不能小于 %1，而现在是 %2。</translation>
    </message>
    <message>
      <source>Expected at most %1 cells in a table of buckets or percentiles.</source>
      <translation>直方图或分位数表最多只能有 %1 个单元格。</translation>
    </message>
    <message>
      <source>Expected at most %1 columns.</source>
      <translation>最多只能有 %1 列。</translation>
    </message>
    <message>
      <source>Expected at most %1 files.</source>
      <translation>最多只能有 %1 个文件。</translation>
    </message>
    <message>
      <source>Expected at most %1 items.</source>
      <translation>最多只能有 %1 项。</translation>
    </message>
    <message>
      <source>Expected at most %1 lines. Name one method, as in Shop.java#order.</source>
      <translation>最多 %1 行。请指定一个方法，例如 Shop.java#order。</translation>
    </message>
    <message>
      <source>Expected at most %1, not %2.</source>
      <translation>不能超过 %1，而现在是 %2。</translation>
    </message>
    <message>
      <source>Expected code of at most %1 bytes.</source>
      <translation>代码最多 %1 字节。</translation>
    </message>
    <message>
      <source>Expected double brackets, [[%1]], for each one.</source>
      <translation>每一项都应使用双层方括号：[[%1]]。</translation>
    </message>
    <message>
      <source>Expected draws such as "response#2.loss=0", not "%1".</source>
      <translation>随机数应写成“response#2.loss=0”这样的形式，而不是“%1”。</translation>
    </message>
    <message>
      <source>Expected either "code" or "file".</source>
      <translation>"code" 和 "file" 只能给出一个。</translation>
    </message>
    <message>
      <source>Expected either a "scenario" or a "file".</source>
      <translation>“scenario”和“file”应恰好给出一个。</translation>
    </message>
    <message>
      <source>Expected fence = { key, number }.</source>
      <translation>应为 fence = { key, number }。</translation>
    </message>
    <message>
      <source>Expected format = %1.</source>
      <translation>应为 format = %1。</translation>
    </message>
    <message>
      <source>Expected from 1 to %1 of these.</source>
      <translation>此项应有 1 到 %1 个。</translation>
    </message>
    <message>
      <source>Expected from 2 to %1 choices.</source>
      <translation>应有 2 到 %1 个选项。</translation>
    </message>
    <message>
      <source>Expected function() … end, not %1.</source>
      <translation>应为 function() … end，而不是%1。</translation>
    </message>
    <message>
      <source>Expected more than 0, and at most %1.</source>
      <translation>应大于 0，且不超过 %1。</translation>
    </message>
    <message>
      <source>Expected name = value, not "%1".</source>
      <translation>应为“名称 = 值”，而不是“%1”。</translation>
    </message>
    <message>
      <source>Expected one choice to hold the answer %1, but %2 do.</source>
      <translation>应恰有一个选项对应答案 %1，实际有 %2 个。</translation>
    </message>
    <message>
      <source>Expected one line of at most %1 characters.</source>
      <translation>应为单行文字，最多 %1 个字符。</translation>
    </message>
    <message>
      <source>Expected one of: %1.</source>
      <translation>应为以下之一：%1。</translation>
    </message>
    <message>
      <source>Expected one or more values after the "=".</source>
      <translation>“=”后面应有一个或多个取值。</translation>
    </message>
    <message>
      <source>Expected one value, not a list.</source>
      <translation>应为单个值，而不是列表。</translation>
    </message>
    <message>
      <source>Expected one whole JSON object on each line, one for each request. k6 writes that with --out json, and nginx with escape=json.</source>
      <translation>每行应是一个完整的 JSON 对象，对应一个请求。k6 用 --out json、nginx 用 escape=json 即可输出这种格式。</translation>
    </message>
    <message>
      <source>Expected something that can be written as text, not %1.</source>
      <translation>应为可以写成文本的值，而不是%1。</translation>
    </message>
    <message>
      <source>Expected steps and exercises in quotes, as in ["1.2", "lock-ttl"].</source>
      <translation>步骤和练习要加引号，例如 ["1.2", "lock-ttl"]。</translation>
    </message>
    <message>
      <source>Expected text in UTF-8.</source>
      <translation>应为 UTF-8 文本。</translation>
    </message>
    <message>
      <source>Expected text, a number, true or false.</source>
      <translation>应为文字、数字、true 或 false。</translation>
    </message>
    <message>
      <source>Expected text, in quotes.</source>
      <translation>应为带引号的文本。</translation>
    </message>
    <message>
      <source>Expected the line "format = 1" at the top of the file.</source>
      <translation>文件开头应有一行“format = 1”。</translation>
    </message>
    <message>
      <source>Expected true or false, not "%1".</source>
      <translation>应为 true 或 false，而不是“%1”。</translation>
    </message>
    <message>
      <source>Expected two different settings, not %1 twice.</source>
      <translation>应为两项不同的设置，而 %1 出现了两次。</translation>
    </message>
    <message>
      <source>Expected two or more of p50, p90, p95, p99, p999 and p9999.</source>
      <translation>p50、p90、p95、p99、p999、p9999 中至少要给出两个。</translation>
    </message>
    <message>
      <source>Explore</source>
      <translation>探索</translation>
    </message>
    <message>
      <source>Exponential</source>
      <translation>指数</translation>
    </message>
    <message>
      <source>Exponential tail</source>
      <translation>指数尾</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>导出</translation>
    </message>
    <message>
      <source>Export a row for each request (JMeter's .jtl, k6's --out csv, an access log), a histogram's buckets, or several percentiles of the whole period.</source>
      <translation>请导出逐个请求的记录（JMeter 的 .jtl、k6 的 --out csv、访问日志）、直方图的各个桶，或整个时段的多个分位数。</translation>
    </message>
    <message>
      <source>Export the marks</source>
      <translation>导出成绩</translation>
    </message>
    <message>
      <source>Export the table of events too</source>
      <translation>同时导出事件表</translation>
    </message>
    <message>
      <source>Export, by the ending: %1</source>
      <translation>按扩展名导出：%1</translation>
    </message>
    <message>
      <source>Exporting</source>
      <translation>正在导出</translation>
    </message>
    <message>
      <source>Fail closed</source>
      <translation>全部拒绝</translation>
    </message>
    <message>
      <source>Fail on a share that the run is too short to show, or an incident that struck nothing</source>
      <translation>运行太短不足以证实某项占比，或某个事故没有造成任何影响时，判为失败</translation>
    </message>
    <message>
      <source>Fail open</source>
      <translation>直接放行</translation>
    </message>
    <message>
      <source>Failed</source>
      <translation>失败</translation>
    </message>
    <message>
      <source>False failure</source>
      <translation>假失败</translation>
    </message>
    <message>
      <source>Faults</source>
      <translation>故障</translation>
    </message>
    <message>
      <source>Faults can corrupt its data, as search found: %1.</source>
      <translation>搜索发现，故障会破坏它的数据：%1。</translation>
    </message>
    <message>
      <source>Fencing</source>
      <translation>Fencing</translation>
    </message>
    <message>
      <source>Fencing needs a lock around "%1". List the lock before it, in the same handler.</source>
      <translation>Fencing 需要有锁包住“%1”。请在同一个处理程序里把锁列在它前面。</translation>
    </message>
    <message>
      <source>Fencing needs a lock. Switch [lock] on.</source>
      <translation>Fencing 需要锁。请启用 [lock]。</translation>
    </message>
    <message>
      <source>Fencing needs the lock around the business. With a broker, set lock.place to "consumer".</source>
      <translation>Fencing 要求锁包住业务逻辑。使用消息队列时，请把 lock.place 设为 "consumer"。</translation>
    </message>
    <message>
      <source>Fewer</source>
      <translation>收起</translation>
    </message>
    <message>
      <source>File</source>
      <translation>文件</translation>
    </message>
    <message>
      <source>Files, or folders to search</source>
      <translation>文件，或要搜索的文件夹</translation>
    </message>
    <message>
      <source>Find the fewest faults that defeat a design</source>
      <translation>找出攻破一个设计所需的最少故障</translation>
    </message>
    <message>
      <source>Fingerprint</source>
      <translation>请求指纹</translation>
    </message>
    <message>
      <source>First click</source>
      <translation>首次点击</translation>
    </message>
    <message>
      <source>First difference. Before: %1 After: %2</source>
      <translation>首个分歧。修改前：%1修改后：%2</translation>
    </message>
    <message>
      <source>First seed</source>
      <translation>起始种子</translation>
    </message>
    <message>
      <source>First seen in intent %1: %2</source>
      <translation>最早出现在意图 %1：%2</translation>
    </message>
    <message>
      <source>Fit all</source>
      <translation>显示全部</translation>
    </message>
    <message>
      <source>Fixed</source>
      <translation>固定</translation>
    </message>
    <message>
      <source>Fixed draws</source>
      <translation>固定的随机数</translation>
    </message>
    <message>
      <source>Fold time</source>
      <translation>折叠时间</translation>
    </message>
    <message>
      <source>Follow the instructor</source>
      <translation>跟随讲师</translation>
    </message>
    <message>
      <source>For</source>
      <translation>时长</translation>
    </message>
    <message>
      <source>For a window</source>
      <translation>固定时间窗口</translation>
    </message>
    <message>
      <source>For c ? a : b, write c and a or b.</source>
      <translation>c ? a : b 应写作 c and a or b。</translation>
    </message>
    <message>
      <source>For each click</source>
      <translation>每次点击一个</translation>
    </message>
    <message>
      <source>For each page</source>
      <translation>每个页面一个</translation>
    </message>
    <message>
      <source>For each try</source>
      <translation>每次尝试一个</translation>
    </message>
    <message>
      <source>For handlers that are code. Switch it off if an intent needs only its other effects.</source>
      <translation>用于以代码写成的处理程序。如果意图只需要其他效果，就关掉它。</translation>
    </message>
    <message>
      <source>For more evidence: idemsim odds scenario.toml --seconds 600 --out report.html, or a larger sweep.runs.</source>
      <translation>如需更多证据：运行 idemsim odds scenario.toml --seconds 600 --out report.html，或调大 sweep.runs。</translation>
    </message>
    <message>
      <source>For repairs of %1: idemsim search scenario.toml --repairs</source>
      <translation>要查看%1的修复：idemsim search scenario.toml --repairs</translation>
    </message>
    <message>
      <source>For the speaker: %1</source>
      <translation>讲师备注：%1</translation>
    </message>
    <message>
      <source>For this intent: %1. The caller was told: %2.</source>
      <translation>这个意图：%1。调用方得到：%2。</translation>
    </message>
    <message>
      <source>Foreign unlocks</source>
      <translation>锁被误删</translation>
    </message>
    <message>
      <source>Forget my progress…</source>
      <translation>清除我的进度…</translation>
    </message>
    <message>
      <source>Forget which steps you have done, and your answers to the exercises?</source>
      <translation>清除已完成的步骤和你的练习答案？</translation>
    </message>
    <message>
      <source>Format %1 comes from a newer version of idemsim. This one reads format %2.</source>
      <translation>格式 %1 来自更新版本的 idemsim，当前版本读取的是格式 %2。</translation>
    </message>
    <message>
      <source>Forward and back, as a clicker does</source>
      <translation>前进和后退，与翻页笔相同</translation>
    </message>
    <message>
      <source>Found nothing to check: no scenario with an [expect], and no lesson.</source>
      <translation>没有可检查的内容：既没有带 [expect] 的场景，也没有课程。</translation>
    </message>
    <message>
      <source>Found, with its 95% interval</source>
      <translation>结果及其 95% 区间</translation>
    </message>
    <message>
      <source>Found: %1.</source>
      <translation>发现：%1。</translation>
    </message>
    <message>
      <source>Free text.</source>
      <translation>任意文字。</translation>
    </message>
    <message>
      <source>From %1 intents in plain runs, with no weights, since %2.</source>
      <translation>基于 %1 个意图的普通运行，未作加权，因为%2。</translation>
    </message>
    <message>
      <source>From %1 intents, given bad luck more often and weighted to make up for it.</source>
      <translation>基于 %1 个意图：先调高不利情况的出现概率，再加权还原。</translation>
    </message>
    <message>
      <source>From one intent, since %1.</source>
      <translation>只来自一个意图，因为%1。</translation>
    </message>
    <message>
      <source>From opening the page to the first click.</source>
      <translation>从打开页面到首次点击的时间。</translation>
    </message>
    <message>
      <source>From sending a command whose reply is lost to sending it again.</source>
      <translation>回复丢失的命令，从发出到重发的时间。</translation>
    </message>
    <message>
      <source>From the caller</source>
      <translation>由调用方传入</translation>
    </message>
    <message>
      <source>From the first click to the second.</source>
      <translation>两次点击相隔多久。</translation>
    </message>
    <message>
      <source>Full jitter</source>
      <translation>完全抖动</translation>
    </message>
    <message>
      <source>Gateway</source>
      <translation>网关</translation>
    </message>
    <message>
      <source>Generated intents.</source>
      <translation>自动生成的业务意图。</translation>
    </message>
    <message>
      <source>Generic</source>
      <translation>通用</translation>
    </message>
    <message>
      <source>Get, then delete</source>
      <translation>先查再删</translation>
    </message>
    <message>
      <source>Give a second file, or --change KEY=VALUE.</source>
      <translation>请给出第二个文件，或使用 --change KEY=VALUE。</translation>
    </message>
    <message>
      <source>Gives the key a new TTL if it holds this value. True if it did.</source>
      <translation>键持有该值时，给它新的 TTL。成功返回 true。</translation>
    </message>
    <message>
      <source>Gives the key a new TTL. True if it was there.</source>
      <translation>给键新的 TTL。键存在则返回 true。</translation>
    </message>
    <message>
      <source>Go through the map's parts and flows, and open one</source>
      <translation>逐个选择系统图上的组件和流量，并打开</translation>
    </message>
    <message>
      <source>Goal</source>
      <translation>目标</translation>
    </message>
    <message>
      <source>Goal %1</source>
      <translation>目标 %1</translation>
    </message>
    <message>
      <source>Goals</source>
      <translation>目标</translation>
    </message>
    <message>
      <source>Goals on these odds: %1 met, %2 undecided, %3 missed.</source>
      <translation>针对这些概率的目标：%1 个达标，%2 个未定，%3 个未达标。</translation>
    </message>
    <message>
      <source>Guards</source>
      <translation>保护对象</translation>
    </message>
    <message>
      <source>Handlers in Lua</source>
      <translation>用 Lua 写的处理程序</translation>
    </message>
    <message>
      <source>Handout</source>
      <translation>讲义</translation>
    </message>
    <message>
      <source>Happens</source>
      <translation>发生位置</translation>
    </message>
    <message>
      <source>Happens every</source>
      <translation>发生间隔</translation>
    </message>
    <message>
      <source>Harm</source>
      <translation>损害</translation>
    </message>
    <message>
      <source>Harm by cause</source>
      <translation>损害及其原因</translation>
    </message>
    <message>
      <source>Harm here: %1.</source>
      <translation>此处的损害：%1。</translation>
    </message>
    <message>
      <source>Harm that is left at %1: %2.</source>
      <translation>取 %1 时仍有的损害：%2。</translation>
    </message>
    <message>
      <source>Harm to callers</source>
      <translation>对调用方的损害</translation>
    </message>
    <message>
      <source>Harm to the data</source>
      <translation>对数据的损害</translation>
    </message>
    <message>
      <source>Harm when too high</source>
      <translation>过高时的损害</translation>
    </message>
    <message>
      <source>Harm when too long</source>
      <translation>过长时的损害</translation>
    </message>
    <message>
      <source>Harm when too low</source>
      <translation>过低时的损害</translation>
    </message>
    <message>
      <source>Harm when too short</source>
      <translation>过短时的损害</translation>
    </message>
    <message>
      <source>Harm with one layer removed</source>
      <translation>去掉一层后的损害</translation>
    </message>
    <message>
      <source>Harmed</source>
      <translation>受损</translation>
    </message>
    <message>
      <source>Harmed intents</source>
      <translation>受损的意图</translation>
    </message>
    <message>
      <source>Harmed: %1 of %2 intents.</source>
      <translation>%2 个意图中有 %1 个受损。</translation>
    </message>
    <message>
      <source>Harms found</source>
      <translation>发现的损害</translation>
    </message>
    <message>
      <source>Harms found, each by its likeliest way</source>
      <translation>发现的损害，以及各自最可能的途径</translation>
    </message>
    <message>
      <source>Having heard no success, the buyer submitted again from a new page.</source>
      <translation>买家没有得到成功的答复，于是在新页面上再次提交。</translation>
    </message>
    <message>
      <source>Hide names</source>
      <translation>隐藏姓名</translation>
    </message>
    <message>
      <source>Hint %1:</source>
      <translation>提示 %1：</translation>
    </message>
    <message>
      <source>Hint %1: %2</source>
      <translation>提示 %1：%2</translation>
    </message>
    <message>
      <source>Hint (%1 left)</source>
      <translation>提示（还剩 %1 条）</translation>
    </message>
    <message>
      <source>Hints</source>
      <translation>提示</translation>
    </message>
    <message>
      <source>History</source>
      <translation>历史</translation>
    </message>
    <message>
      <source>Honoured</source>
      <translation>接受</translation>
    </message>
    <message>
      <source>How an intent can end</source>
      <translation>业务意图的各种结局</translation>
    </message>
    <message>
      <source>How intents are spread over time. The first comes at 0.</source>
      <translation>业务意图在时间上如何分布。第一个在 0 时刻到达。</translation>
    </message>
    <message>
      <source>How it happens</source>
      <translation>如何发生</translation>
    </message>
    <message>
      <source>How long "in progress" lasts. With none it lasts the whole TTL.</source>
      <translation>“处理中”持续多久。不设则持续整个 TTL。</translation>
    </message>
    <message>
      <source>How long a finished record is kept.</source>
      <translation>已完成的记录保留多久。</translation>
    </message>
    <message>
      <source>How long a marker is kept.</source>
      <translation>占位保留多久。</translation>
    </message>
    <message>
      <source>How long a result is kept.</source>
      <translation>结果保留多久。</translation>
    </message>
    <message>
      <source>How long a token stays valid after it is issued.</source>
      <translation>Token 发放后多久内有效。</translation>
    </message>
    <message>
      <source>How long a try waits for its answer. Giving up does not stop the work.</source>
      <translation>每次尝试等待响应多久。放弃等待并不会让服务端停下。</translation>
    </message>
    <message>
      <source>How long after a commit the replica has it.</source>
      <translation>提交之后多久同步到从库。</translation>
    </message>
    <message>
      <source>How long an outage or a stall lasts.</source>
      <translation>中断或卡顿持续多久。</translation>
    </message>
    <message>
      <source>How long its work takes. Unless this is given, as long as the service's.</source>
      <translation>消费者的业务处理需要多久。不设则与服务相同。</translation>
    </message>
    <message>
      <source>How long such a pause lasts.</source>
      <translation>这种停顿持续多久。</translation>
    </message>
    <message>
      <source>How long that user waits first.</source>
      <translation>该用户重新提交之前先等多久。</translation>
    </message>
    <message>
      <source>How long the business takes before its write.</source>
      <translation>写入之前的业务处理需要多久。</translation>
    </message>
    <message>
      <source>How long the hop waits before it gives up on a try.</source>
      <translation>这一跳等待多久后放弃本次尝试。</translation>
    </message>
    <message>
      <source>How long the provider remembers a key.</source>
      <translation>渠道把幂等键保留多久。</translation>
    </message>
    <message>
      <source>How long the service waits for that receipt before it publishes again.</source>
      <translation>服务等待回执多久后重发消息。</translation>
    </message>
    <message>
      <source>How long to keep asking, every 50 ms, before answering busy.</source>
      <translation>每 50 ms 重试一次加锁，持续多久后返回“处理中”。</translation>
    </message>
    <message>
      <source>How many executions the service runs at once. Other requests queue.</source>
      <translation>服务最多同时执行几个请求，其余的排队。</translation>
    </message>
    <message>
      <source>How many instances fire each job.</source>
      <translation>每个任务在几个实例上触发。</translation>
    </message>
    <message>
      <source>How many items to draw from, or each intent has its own.</source>
      <translation>从多少件商品中抽取，或每个意图各有一件商品。</translation>
    </message>
    <message>
      <source>How many keys the cache holds, tokens included.</source>
      <translation>缓存能容纳多少个键，令牌也算在内。</translation>
    </message>
    <message>
      <source>How many messages are handled at once. The backlog waits in the broker.</source>
      <translation>同时处理多少条消息。积压的消息留在消息队列里等待。</translation>
    </message>
    <message>
      <source>How many messages one consumer holds, the one at work included. The ack timeout runs for all of them.</source>
      <translation>一个消费者持有多少条消息，包括正在处理的那条。它们的确认超时都在计时。</translation>
    </message>
    <message>
      <source>How many pods run the handlers. Intent n starts on node n, counting round.</source>
      <translation>处理程序运行在几个 Pod 上。第 n 个意图从第 n 个节点开始，依次轮转。</translation>
    </message>
    <message>
      <source>How many seeds each case is run with</source>
      <translation>每个用例用几个种子运行</translation>
    </message>
    <message>
      <source>How many take longer than</source>
      <translation>有多少会超过</translation>
    </message>
    <message>
      <source>How many take longer than each time</source>
      <translation>耗时超过各时长的比例</translation>
    </message>
    <message>
      <source>How many things people want done, each once. Scripted intents take their place.</source>
      <translation>有多少件事要做，每件只做一次。有脚本意图时以脚本为准。</translation>
    </message>
    <message>
      <source>How many users to draw from, or each intent has its own.</source>
      <translation>从多少个用户中抽取，或每个意图各有一个用户。</translation>
    </message>
    <message>
      <source>How often</source>
      <translation>发生频率</translation>
    </message>
    <message>
      <source>How often each cell is run, each time with the next seed.</source>
      <translation>每个组合运行几次，每次换用下一个种子。</translation>
    </message>
    <message>
      <source>How often each harm happens under this scenario's own chances and delays, down to 1 in a billion.</source>
      <translation>按本场景自己的故障概率和延迟，估计每种损害的概率，可低至十亿分之一。</translation>
    </message>
    <message>
      <source>How often each harm happens, with 95% intervals.</source>
      <translation>每种损害的概率及其 95% 区间。</translation>
    </message>
    <message>
      <source>How often it really happens, for figures a day. It still strikes once in a run.</source>
      <translation>实际多久发生一次，用于计算每日数字。在一次运行中仍只发生一次。</translation>
    </message>
    <message>
      <source>How often the relay looks for messages that are not marked as sent.</source>
      <translation>中继每隔多久查一次未标记为已发送的消息。</translation>
    </message>
    <message>
      <source>How people and their browsers click, wait and retry.</source>
      <translation>用户和浏览器如何点击、等待和重试。</translation>
    </message>
    <message>
      <source>How soon after a consumer's crash the messages that it held are delivered again.</source>
      <translation>消费者崩溃后多久，它持有的消息会被再次投递。</translation>
    </message>
    <message>
      <source>How soon after a crash the reset connection gives the caller an error. With never, it waits for its timeout.</source>
      <translation>崩溃后多久，调用方因连接重置而收到错误。若为“从不”，调用方会一直等到超时。</translation>
    </message>
    <message>
      <source>How the wait grows and is randomised from one retry to the next.</source>
      <translation>等待时间如何逐次增长、如何加入随机抖动。</translation>
    </message>
    <message>
      <source>Id of a resend</source>
      <translation>重发时的 ID</translation>
    </message>
    <message>
      <source>Idempotency middleware</source>
      <translation>幂等中间件</translation>
    </message>
    <message>
      <source>Idempotency record</source>
      <translation>幂等记录</translation>
    </message>
    <message>
      <source>If its caller has left</source>
      <translation>调用方离开后</translation>
    </message>
    <message>
      <source>If no row changed</source>
      <translation>影响行数为 0 时</translation>
    </message>
    <message>
      <source>If the design rules a harm out, runs can only bound it. A search that does not reach it is the better evidence.</source>
      <translation>如果设计本身排除了某种损害，运行只能给出它的上限；搜索找不到它，才是更有力的证据。</translation>
    </message>
    <message>
      <source>Ignored</source>
      <translation>忽略</translation>
    </message>
    <message>
      <source>Import a file of latencies…</source>
      <translation>导入延迟数据文件…</translation>
    </message>
    <message>
      <source>In English and Chinese together</source>
      <translation>中英对照</translation>
    </message>
    <message>
      <source>In Lua, "%1" is written nil.</source>
      <translation>在 Lua 里，“%1”写作 nil。</translation>
    </message>
    <message>
      <source>In a consumer, the id that the broker has for the message.</source>
      <translation>在消费者中，消息队列给这条消息的 ID。</translation>
    </message>
    <message>
      <source>In all, %1 executions ran.</source>
      <translation>总共执行了 %1 次。</translation>
    </message>
    <message>
      <source>In each %1, by the time of the first click</source>
      <translation>按首次点击的时间统计，每 %1 一格</translation>
    </message>
    <message>
      <source>In place of the scenario's seed</source>
      <translation>代替场景里的种子</translation>
    </message>
    <message>
      <source>In the database</source>
      <translation>数据库内</translation>
    </message>
    <message>
      <source>In the database: %1. The caller was told: %2.</source>
      <translation>数据库里：%1。调用方得到：%2。</translation>
    </message>
    <message>
      <source>In this run</source>
      <translation>本次运行</translation>
    </message>
    <message>
      <source>In your scenario: %1.</source>
      <translation>在你的场景中：%1。</translation>
    </message>
    <message>
      <source>Incidents</source>
      <translation>事故</translation>
    </message>
    <message>
      <source>Include the table of events</source>
      <translation>包含事件表</translation>
    </message>
    <message>
      <source>Inline tables hold too many dotted keys.</source>
      <translation>内联表中带点的键太多。</translation>
    </message>
    <message>
      <source>Insert</source>
      <translation>插入</translation>
    </message>
    <message>
      <source>Inside atomically, only the keys of its own store can be used.</source>
      <translation>在 atomically 里只能使用同一存储的键。</translation>
    </message>
    <message>
      <source>Instance %1</source>
      <translation>实例 %1</translation>
    </message>
    <message>
      <source>Instance %1 fires the job.</source>
      <translation>实例 %1 触发任务。</translation>
    </message>
    <message>
      <source>Instances</source>
      <translation>实例数</translation>
    </message>
    <message>
      <source>Instructor's link, to keep to yourself: %1</source>
      <translation>讲师链接（请勿外传）：%1</translation>
    </message>
    <message>
      <source>Intent</source>
      <translation>意图</translation>
    </message>
    <message>
      <source>Intent %1</source>
      <translation>意图 %1</translation>
    </message>
    <message>
      <source>Intent %1 at %2: %3. Requests: %4.</source>
      <translation>意图 %1（%2）：%3。请求 %4 次。</translation>
    </message>
    <message>
      <source>Intent %1 began later and wrote first. Nothing compared their order, so %2 replaced its value with an older one.</source>
      <translation>意图 %1 开始得更晚，却先写入了。没有哪一层比较两者的先后，于是%2用旧值覆盖了它的值。</translation>
    </message>
    <message>
      <source>Intent %1 cannot be shown: %2</source>
      <translation>无法显示意图 %1：%2</translation>
    </message>
    <message>
      <source>Intent %1 goes the same way in both.</source>
      <translation>意图 %1 在两次运行中的经过相同。</translation>
    </message>
    <message>
      <source>Intent %1 reached "%2" %3 times. The likely cause is a retry, a wait or a renewal that is allowed to go on almost without end.</source>
      <translation>意图 %1 经过“%2”达 %3 次。可能是某个重试、等待或续期几乎没有次数限制。</translation>
    </message>
    <message>
      <source>Intent %1: %2 (%3). %4</source>
      <translation>意图 %1：%2（%3）。%4</translation>
    </message>
    <message>
      <source>Intents</source>
      <translation>意图数</translation>
    </message>
    <message>
      <source>Intents a second</source>
      <translation>每秒意图数</translation>
    </message>
    <message>
      <source>Intents are jobs that fire on every instance. Pages, tokens and debounce do not apply.</source>
      <translation>意图是在每个实例上都会触发的任务。页面、Token 和防抖不适用。</translation>
    </message>
    <message>
      <source>Intents arrive faster than they finish. The likely cause is too few workers, or long waits at a high rate.</source>
      <translation>意图到达得比完成得快。可能是工作线程太少，或速率很高而等待又很长。</translation>
    </message>
    <message>
      <source>Intents by effect</source>
      <translation>各个效果的意图数</translation>
    </message>
    <message>
      <source>Intents by outcome</source>
      <translation>各种结局的意图数</translation>
    </message>
    <message>
      <source>Intents in flight</source>
      <translation>在途意图数</translation>
    </message>
    <message>
      <source>Intents whose bad luck took them past a limit: %1. Each upper end allows for them.</source>
      <translation>有 %1 个意图因不利情况叠加而超过了运行上限。各区间的上界已把它们考虑在内。</translation>
    </message>
    <message>
      <source>Intents with every effect</source>
      <translation>效果齐全的意图</translation>
    </message>
    <message>
      <source>Intents with the same number come from the same user.</source>
      <translation>编号相同的意图来自同一个用户。</translation>
    </message>
    <message>
      <source>Intents with the same number concern the same item.</source>
      <translation>编号相同的意图针对同一件商品。</translation>
    </message>
    <message>
      <source>Intents written out one by one, in place of generated ones.</source>
      <translation>逐个写明的业务意图，用来代替自动生成的意图。</translation>
    </message>
    <message>
      <source>Intents: %1. Seed: %2.</source>
      <translation>意图数：%1。种子：%2。</translation>
    </message>
    <message>
      <source>Interactive, to study alone…</source>
      <translation>可交互的自学版…</translation>
    </message>
    <message>
      <source>Interrupted. No file was changed.</source>
      <translation>已中断，没有改动任何文件。</translation>
    </message>
    <message>
      <source>Is there an order?</source>
      <translation>订单存在吗？</translation>
    </message>
    <message>
      <source>Issued</source>
      <translation>发放时机</translation>
    </message>
    <message>
      <source>It applies only to an outside effect.</source>
      <translation>这一项只适用于外部效果。</translation>
    </message>
    <message>
      <source>It applies only to handlers that are code.</source>
      <translation>它只适用于以代码写成的处理程序。</translation>
    </message>
    <message>
      <source>It can also be "%1".</source>
      <translation>也可以是“%1”。</translation>
    </message>
    <message>
      <source>It could not be judged within %1.</source>
      <translation>未能在 %1 内完成评判。</translation>
    </message>
    <message>
      <source>It does not apply to a scheduler's jobs.</source>
      <translation>这一项不适用于定时任务。</translation>
    </message>
    <message>
      <source>It does not apply to partitions, which have one consumer each.</source>
      <translation>这一项不适用于分区，每个分区只有一个消费者。</translation>
    </message>
    <message>
      <source>It failed</source>
      <translation>失败</translation>
    </message>
    <message>
      <source>It guards "%1", which is in no list of steps. Add that step, or set "on" to another effect.</source>
      <translation>它保护的“%1”不在任何步骤列表里。请添加该步骤，或把 "on" 设为别的效果。</translation>
    </message>
    <message>
      <source>It has fewer than two buckets with an upper edge.</source>
      <translation>有上界的桶不足两个。</translation>
    </message>
    <message>
      <source>It has not been judged yet.</source>
      <translation>尚未评判。</translation>
    </message>
    <message>
      <source>It has run. The results stay covered until you reveal them.</source>
      <translation>已经运行完毕。揭晓之前，结果不会显示。</translation>
    </message>
    <message>
      <source>It has too many arguments.</source>
      <translation>参数太多了。</translation>
    </message>
    <message>
      <source>It is 0, so this takes no time.</source>
      <translation>它的值是 0，所以不会占用任何时间。</translation>
    </message>
    <message>
      <source>It is lost.</source>
      <translation>它在途中丢失。</translation>
    </message>
    <message>
      <source>It needs a scenario to open.</source>
      <translation>需要指定要打开的场景。</translation>
    </message>
    <message>
      <source>It needs broker.partitions.</source>
      <translation>这一项需要设置 broker.partitions。</translation>
    </message>
    <message>
      <source>It no longer harms %1. What is left: %2</source>
      <translation>它不再损害%1。剩下的是：%2</translation>
    </message>
    <message>
      <source>It replaces the newer value of intent %1.</source>
      <translation>它覆盖了意图 %1 写入的较新的值。</translation>
    </message>
    <message>
      <source>It runs on node %1.</source>
      <translation>它运行在节点 %1 上。</translation>
    </message>
    <message>
      <source>It should not be done, and it was not.</source>
      <translation>不该做，也确实没做。</translation>
    </message>
    <message>
      <source>It strikes the nth time that anything of this intent reaches the point.</source>
      <translation>该意图第几次经过这个位置时发生。</translation>
    </message>
    <message>
      <source>It succeeded</source>
      <translation>成功</translation>
    </message>
    <message>
      <source>It uses Qt Charts, which is under the GPLv3.</source>
      <translation>本程序使用了 Qt Charts，其许可证为 GPLv3。</translation>
    </message>
    <message>
      <source>It was left untouched.</source>
      <translation>文件未做任何改动。</translation>
    </message>
    <message>
      <source>It was left untouched. Move it away to start a new history.</source>
      <translation>文件未作改动。把它移走即可开始新的历史记录。</translation>
    </message>
    <message>
      <source>It was not saved: the instructor's disk is full, or cannot be written.</source>
      <translation>没有保存：讲师电脑的磁盘已满或无法写入。</translation>
    </message>
    <message>
      <source>It will stop unfinished at its limit of %1 runs, after some %2.</source>
      <translation>它会在约 %2 后达到 %1 次运行的上限，未搜完即停止。</translation>
    </message>
    <message>
      <source>It would always find the "%1" just made. List "%2" before that step.</source>
      <translation>它总会查到刚刚完成的“%1”。请把“%2”列在该步骤之前。</translation>
    </message>
    <message>
      <source>It writes a .html file, which has the answers and both languages already.</source>
      <translation>它生成 .html 文件，其中已经包含答案和两种语言。</translation>
    </message>
    <message>
      <source>Item</source>
      <translation>商品</translation>
    </message>
    <message>
      <source>Items</source>
      <translation>商品数</translation>
    </message>
    <message>
      <source>Its deliveries spent, the message went to the dead-letter queue.</source>
      <translation>投递次数用尽，消息进入了死信队列。</translation>
    </message>
    <message>
      <source>Its judgement could not be saved. Check it again.</source>
      <translation>评判结果没能保存，请再检查一次。</translation>
    </message>
    <message>
      <source>Its name and value. The code reads it as param.NAME, and a sweep can vary it.</source>
      <translation>它的名字和值。代码通过 param.NAME 读取，扫描可以改变它。</translation>
    </message>
    <message>
      <source>Its name, or its number from 1; by default the only likely one</source>
      <translation>列名，或从 1 开始的列号，默认为唯一像延迟的那一列</translation>
    </message>
    <message>
      <source>Its name, such as design-review</source>
      <translation>练习的名称，如 design-review</translation>
    </message>
    <message>
      <source>Its only option is { rollback_on = ANSWER }.</source>
      <translation>它唯一的选项是 { rollback_on = ANSWER }。</translation>
    </message>
    <message>
      <source>Its options go in a table, by their names.</source>
      <translation>它的选项要按名字写在表里。</translation>
    </message>
    <message>
      <source>Its own</source>
      <translation>自己的</translation>
    </message>
    <message>
      <source>Its “%1” then found what had been committed.</source>
      <translation>随后它的“%1”读到了已提交的结果。</translation>
    </message>
    <message>
      <source>Java (J) or Lua (L)</source>
      <translation>Java (J) 或 Lua (L)</translation>
    </message>
    <message>
      <source>Join</source>
      <translation>加入</translation>
    </message>
    <message>
      <source>Join code</source>
      <translation>加入码</translation>
    </message>
    <message>
      <source>Join code: %1</source>
      <translation>加入码：%1</translation>
    </message>
    <message>
      <source>Join the class</source>
      <translation>加入课堂</translation>
    </message>
    <message>
      <source>Join the class first.</source>
      <translation>请先加入课堂。</translation>
    </message>
    <message>
      <source>Joined: %1</source>
      <translation>已加入 %1 人</translation>
    </message>
    <message>
      <source>Judge a folder of answers to one of the workshop's exercises</source>
      <translation>批改某道练习的一整个文件夹的答案</translation>
    </message>
    <message>
      <source>KEY=A,B,C or KEY=FROM..TO:COUNT[:log], once or twice, for at most %1 cells; by default the file's [sweep]</source>
      <translation>KEY=A,B,C 或 KEY=FROM..TO:COUNT[:log]，可给一次或两次，最多 %1 个组合；默认取文件里的 [sweep]</translation>
    </message>
    <message>
      <source>Keep</source>
      <translation>保留</translation>
    </message>
    <message>
      <source>Keep %1 in the database, in one transaction with the write</source>
      <translation>把%1存入数据库，与写入放在同一个事务里</translation>
    </message>
    <message>
      <source>Keep it as it is.</source>
      <translation>保持不变。</translation>
    </message>
    <message>
      <source>Keep retrying</source>
      <translation>继续重试</translation>
    </message>
    <message>
      <source>Keep the present run</source>
      <translation>保存当前运行</translation>
    </message>
    <message>
      <source>Keep the present sweep</source>
      <translation>保存当前扫描</translation>
    </message>
    <message>
      <source>Keeps two executions from running at once. Once released, it remembers nothing.</source>
      <translation>防止两次执行同时进行。一旦释放，它什么都不记得。</translation>
    </message>
    <message>
      <source>Kept</source>
      <translation>保存时间</translation>
    </message>
    <message>
      <source>Kept figures</source>
      <translation>保存的数字</translation>
    </message>
    <message>
      <source>Kept in</source>
      <translation>存放位置</translation>
    </message>
    <message>
      <source>Kept in %1</source>
      <translation>保存在 %1</translation>
    </message>
    <message>
      <source>Kept runs and sweeps</source>
      <translation>已保存的运行和扫描</translation>
    </message>
    <message>
      <source>Key</source>
      <translation>键</translation>
    </message>
    <message>
      <source>Key moment</source>
      <translation>关键时刻</translation>
    </message>
    <message>
      <source>Keys</source>
      <translation>快捷键</translation>
    </message>
    <message>
      <source>Keys at the peak</source>
      <translation>键数峰值</translation>
    </message>
    <message>
      <source>Keys in steady state</source>
      <translation>稳态键数</translation>
    </message>
    <message>
      <source>Keys in the cache. Each call is a round trip, and throws if the cache is down.</source>
      <translation>缓存中的键。每次调用是一次往返，缓存不可用时抛出异常。</translation>
    </message>
    <message>
      <source>Keys in the memory of this node, with no round trip.</source>
      <translation>本节点内存中的键，没有往返。</translation>
    </message>
    <message>
      <source>Kind</source>
      <translation>类型</translation>
    </message>
    <message>
      <source>Kinds of fault</source>
      <translation>故障类型</translation>
    </message>
    <message>
      <source>Kinds of fault tried: %1.</source>
      <translation>已尝试的故障类型：%1。</translation>
    </message>
    <message>
      <source>Larger text</source>
      <translation>放大文字</translation>
    </message>
    <message>
      <source>Late message</source>
      <translation>消息迟到</translation>
    </message>
    <message>
      <source>Latencies (*.csv *.tsv *.txt *.jtl *.json *.jsonl *.log *.hgrm *.prom);;All files (*)</source>
      <translation>延迟数据 (*.csv *.tsv *.txt *.jtl *.json *.jsonl *.log *.hgrm *.prom);;所有文件 (*)</translation>
    </message>
    <message>
      <source>Latency</source>
      <translation>延迟</translation>
    </message>
    <message>
      <source>Latency of</source>
      <translation>延迟项</translation>
    </message>
    <message>
      <source>Latency samples</source>
      <translation>延迟样本</translation>
    </message>
    <message>
      <source>Layer</source>
      <translation>防护层</translation>
    </message>
    <message>
      <source>Layers</source>
      <translation>防护层</translation>
    </message>
    <message>
      <source>Learn</source>
      <translation>学习</translation>
    </message>
    <message>
      <source>Lease</source>
      <translation>租约</translation>
    </message>
    <message>
      <source>Least</source>
      <translation>最小</translation>
    </message>
    <message>
      <source>Leave out the built-in designs</source>
      <translation>不含内置的设计</translation>
    </message>
    <message>
      <source>Leave out waits longer than this, such as 10min</source>
      <translation>不考虑超过此时长的等待，如 10min</translation>
    </message>
    <message>
      <source>Leave the example</source>
      <translation>退出示例</translation>
    </message>
    <message>
      <source>Left out</source>
      <translation>未包含的部分</translation>
    </message>
    <message>
      <source>Lesson %1 has steps 1 to %2.</source>
      <translation>第 %1 课只有第 1 到 %2 步。</translation>
    </message>
    <message>
      <source>Lesson %1: %2</source>
      <translation>第 %1 课：%2</translation>
    </message>
    <message>
      <source>Lesson or exercise</source>
      <translation>课程或练习</translation>
    </message>
    <message>
      <source>Let it finish</source>
      <translation>等它完成</translation>
    </message>
    <message>
      <source>Let through, and it was needed.</source>
      <translation>必要的请求被放行。</translation>
    </message>
    <message>
      <source>Let through, though it was not needed.</source>
      <translation>多余的请求被放行。</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>浅色</translation>
    </message>
    <message>
      <source>Like Redis: a key is alive at its deadline and gone after it.</source>
      <translation>与 Redis 一样：键在到期那一刻仍然存在，之后才消失。</translation>
    </message>
    <message>
      <source>Limits</source>
      <translation>上限</translation>
    </message>
    <message>
      <source>Line %1 is a summary, and was left out.</source>
      <translation>第 %1 行是汇总行，已略去。</translation>
    </message>
    <message>
      <source>Line %1: %2</source>
      <translation>第 %1 行：%2</translation>
    </message>
    <message>
      <source>Lines end in CR alone. Save the file with LF or CRLF.</source>
      <translation>文件只用 CR 换行。请以 LF 或 CRLF 重新保存。</translation>
    </message>
    <message>
      <source>List every event, not only the key moments</source>
      <translation>列出全部事件，而不只是关键时刻</translation>
    </message>
    <message>
      <source>Load the file</source>
      <translation>载入文件</translation>
    </message>
    <message>
      <source>Lock</source>
      <translation>锁</translation>
    </message>
    <message>
      <source>Lock overlaps</source>
      <translation>持锁重叠</translation>
    </message>
    <message>
      <source>Locked, and so taken from the exercise: %1.</source>
      <translation>以下各项已锁定，以题目为准：%1。</translation>
    </message>
    <message>
      <source>Locks</source>
      <translation>锁</translation>
    </message>
    <message>
      <source>Locks expired under a holder</source>
      <translation>持锁期间锁过期</translation>
    </message>
    <message>
      <source>Lognormal</source>
      <translation>对数正态</translation>
    </message>
    <message>
      <source>Longest wait</source>
      <translation>最长等待</translation>
    </message>
    <message>
      <source>Looks for a committed write with this user and request id before doing the work.</source>
      <translation>处理业务之前，先按用户和请求 ID 查找已提交的写入。</translation>
    </message>
    <message>
      <source>Loses the last</source>
      <translation>丢失最近</translation>
    </message>
    <message>
      <source>Lost</source>
      <translation>丢失</translation>
    </message>
    <message>
      <source>Lost message</source>
      <translation>消息丢失</translation>
    </message>
    <message>
      <source>Lost reply</source>
      <translation>回复丢失</translation>
    </message>
    <message>
      <source>Lower end: %1</source>
      <translation>下限：%1</translation>
    </message>
    <message>
      <source>Lua has no "%1". Compare with ==.</source>
      <translation>Lua 中没有 "%1"，请用 == 比较。</translation>
    </message>
    <message>
      <source>Lua has no "%1". Throw with error(), and catch with pcall or try.</source>
      <translation>Lua 中没有 "%1"。用 error() 抛出，用 pcall 或 try 捕获。</translation>
    </message>
    <message>
      <source>Lua says: %1.</source>
      <translation>Lua 报告：%1。</translation>
    </message>
    <message>
      <source>Lua writes ~= for !=, and not, and, or for !, &amp;&amp;, ||.</source>
      <translation>Lua 用 ~= 表示 !=，用 not、and、or 表示 !、&amp;&amp;、||。</translation>
    </message>
    <message>
      <source>Lua, as simulated</source>
      <translation>Lua（实际模拟的代码）</translation>
    </message>
    <message>
      <source>Main table as CSV</source>
      <translation>主表（CSV）</translation>
    </message>
    <message>
      <source>Make the change</source>
      <translation>修改并对比</translation>
    </message>
    <message>
      <source>Map</source>
      <translation>系统图</translation>
    </message>
    <message>
      <source>Map (M)</source>
      <translation>系统图（M）</translation>
    </message>
    <message>
      <source>Map as PNG</source>
      <translation>系统图（PNG）</translation>
    </message>
    <message>
      <source>Map as SVG</source>
      <translation>系统图（SVG）</translation>
    </message>
    <message>
      <source>Maps of the goals and harms</source>
      <translation>目标与损害的热力图</translation>
    </message>
    <message>
      <source>Mark a folder of answers</source>
      <translation>批改答案文件夹</translation>
    </message>
    <message>
      <source>Mark a folder of answers…</source>
      <translation>批改答案文件夹…</translation>
    </message>
    <message>
      <source>Mark again</source>
      <translation>重新批改</translation>
    </message>
    <message>
      <source>Markdown text</source>
      <translation>Markdown 文本</translation>
    </message>
    <message>
      <source>Marker</source>
      <translation>占位</translation>
    </message>
    <message>
      <source>Marks</source>
      <translation>批改结果</translation>
    </message>
    <message>
      <source>Matrix of designs</source>
      <translation>设计矩阵</translation>
    </message>
    <message>
      <source>Mean</source>
      <translation>均值</translation>
    </message>
    <message>
      <source>Meaning</source>
      <translation>含义</translation>
    </message>
    <message>
      <source>Memory</source>
      <translation>内存</translation>
    </message>
    <message>
      <source>Memory for code</source>
      <translation>代码可用的内存</translation>
    </message>
    <message>
      <source>Message %1</source>
      <translation>消息 %1</translation>
    </message>
    <message>
      <source>Message id</source>
      <translation>消息 ID</translation>
    </message>
    <message>
      <source>Messages</source>
      <translation>消息</translation>
    </message>
    <message>
      <source>Messages go to a partition by user, and one consumer works through each in order. The ack timeout is then the time allowed between polls.</source>
      <translation>消息按用户进入分区，每个分区由一个消费者按顺序处理。此时确认超时就是两次拉取之间允许的最长间隔。</translation>
    </message>
    <message>
      <source>Metric</source>
      <translation>指标</translation>
    </message>
    <message>
      <source>Metric: %1.</source>
      <translation>指标：%1。</translation>
    </message>
    <message>
      <source>Mine: %1</source>
      <translation>我的：%1</translation>
    </message>
    <message>
      <source>Mistake</source>
      <translation>误判</translation>
    </message>
    <message>
      <source>Mixed answers</source>
      <translation>响应不一致</translation>
    </message>
    <message>
      <source>Mode</source>
      <translation>模式</translation>
    </message>
    <message>
      <source>More</source>
      <translation>更多</translation>
    </message>
    <message>
      <source>More runs cannot settle it. Of what is left to chance, give a limit above 0, such as "1 in a million"; and for a percentile, 500 intents in a run or more.</source>
      <translation>增加运行次数也无法判定。对于受随机因素影响的指标，请给出大于 0 的上限，如“1ppm”（百万分之一）；对于分位数，每次运行至少要有 500 个意图。</translation>
    </message>
    <message>
      <source>Most</source>
      <translation>最大</translation>
    </message>
    <message>
      <source>Most deliveries</source>
      <translation>最多投递次数</translation>
    </message>
    <message>
      <source>Most faults</source>
      <translation>故障数上限</translation>
    </message>
    <message>
      <source>Most runs</source>
      <translation>运行次数上限</translation>
    </message>
    <message>
      <source>Move a step on the map</source>
      <translation>在系统图上移动步骤</translation>
    </message>
    <message>
      <source>Move the step down (Alt+Down)</source>
      <translation>下移步骤（Alt+Down）</translation>
    </message>
    <message>
      <source>Move the step up (Alt+Up)</source>
      <translation>上移步骤（Alt+Up）</translation>
    </message>
    <message>
      <source>Move “%1”</source>
      <translation>移动“%1”</translation>
    </message>
    <message>
      <source>Move “%1” before “%2”</source>
      <translation>把“%1”移到“%2”之前</translation>
    </message>
    <message>
      <source>My name on saved answers…</source>
      <translation>保存答案时的署名…</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>名字</translation>
    </message>
    <message>
      <source>Name a design with --add FILE.</source>
      <translation>请用 --add FILE 指定一个设计。</translation>
    </message>
    <message>
      <source>Name a new folder</source>
      <translation>为新文件夹命名</translation>
    </message>
    <message>
      <source>Names</source>
      <translation>显示名称</translation>
    </message>
    <message>
      <source>Needs a write</source>
      <translation>需要写入</translation>
    </message>
    <message>
      <source>Network</source>
      <translation>网络</translation>
    </message>
    <message>
      <source>Network down</source>
      <translation>网络中断</translation>
    </message>
    <message>
      <source>Never</source>
      <translation>从不释放</translation>
    </message>
    <message>
      <source>Never done</source>
      <translation>缺失的效果</translation>
    </message>
    <message>
      <source>Never done: %1.</source>
      <translation>缺失的效果：%1。</translation>
    </message>
    <message>
      <source>New</source>
      <translation>新 ID</translation>
    </message>
    <message>
      <source>New harm. %1.</source>
      <translation>新的损害。%1。</translation>
    </message>
    <message>
      <source>New harm:</source>
      <translation>新的损害：</translation>
    </message>
    <message>
      <source>Newer values only</source>
      <translation>只接受较新的值</translation>
    </message>
    <message>
      <source>Next (PageDown)</source>
      <translation>下一步（PageDown）</translation>
    </message>
    <message>
      <source>Next harmed</source>
      <translation>下一个受损</translation>
    </message>
    <message>
      <source>Next harmed intent</source>
      <translation>下一个受损的意图</translation>
    </message>
    <message>
      <source>Next key moment (PageDown)</source>
      <translation>下一个关键时刻（PageDown）</translation>
    </message>
    <message>
      <source>Next: %1</source>
      <translation>下一页：%1</translation>
    </message>
    <message>
      <source>No</source>
      <translation>否</translation>
    </message>
    <message>
      <source>No %1 with %2, %3.</source>
      <translation>在%2下未发现%1（%3）。</translation>
    </message>
    <message>
      <source>No %1 with %2.</source>
      <translation>在%2下未发现%1。</translation>
    </message>
    <message>
      <source>No answer yet</source>
      <translation>尚未提交</translation>
    </message>
    <message>
      <source>No column of numbers was found. A report that a tool prints on the screen is not read; export its results as CSV or JSON.</source>
      <translation>没有找到数字列。不能读取工具打印在屏幕上的报告；请把结果导出为 CSV 或 JSON。</translation>
    </message>
    <message>
      <source>No consumer has a "work" step.</source>
      <translation>消费者没有 "work" 步骤。</translation>
    </message>
    <message>
      <source>No defence</source>
      <translation>无防护</translation>
    </message>
    <message>
      <source>No defence is switched on.</source>
      <translation>没有启用任何防护。</translation>
    </message>
    <message>
      <source>No defence stood in the way, so %1 wrote again.</source>
      <translation>没有任何防护，%1于是又写了一次。</translation>
    </message>
    <message>
      <source>No entry has all of these words.</source>
      <translation>没有同时包含这些词的记录。</translation>
    </message>
    <message>
      <source>No fault</source>
      <translation>无故障</translation>
    </message>
    <message>
      <source>No field of this access log is named as a time. Add rt=$request_time to nginx's log_format.</source>
      <translation>这份访问日志里没有名称像耗时的字段。请在 nginx 的 log_format 中加上 rt=$request_time。</translation>
    </message>
    <message>
      <source>No harm was seen at %1.</source>
      <translation>取 %1 时未观察到损害。</translation>
    </message>
    <message>
      <source>No harm was seen here.</source>
      <translation>此处未观察到损害。</translation>
    </message>
    <message>
      <source>No harm was seen.</source>
      <translation>未观察到损害。</translation>
    </message>
    <message>
      <source>No id</source>
      <translation>没有 ID</translation>
    </message>
    <message>
      <source>No number of intents can show "%1". Give a limit above 0, or search.</source>
      <translation>再多的意图也无法证实“%1”。请给出大于 0 的上限，或改用搜索。</translation>
    </message>
    <message>
      <source>No one or two changes were found that mend this and make nothing worse.</source>
      <translation>只改一两处的方案里，没有找到既能修复它、又不让其他方面变差的。</translation>
    </message>
    <message>
      <source>No order</source>
      <translation>没有订单</translation>
    </message>
    <message>
      <source>No request got as far as a write.</source>
      <translation>没有任何请求走到写入这一步。</translation>
    </message>
    <message>
      <source>No row changes for a paid order, and none for a cancelled one.</source>
      <translation>订单已支付时影响行数为 0，已取消时也是 0。</translation>
    </message>
    <message>
      <source>No row meets all of these conditions.</source>
      <translation>没有同时满足这些条件的行。</translation>
    </message>
    <message>
      <source>No setting differs.</source>
      <translation>设置完全相同。</translation>
    </message>
    <message>
      <source>No single fault brings the harm back.</source>
      <translation>任何单个故障都不会让损害重现。</translation>
    </message>
    <message>
      <source>No step has an effect. Add "write", "charge" or an effect of your own.</source>
      <translation>没有任何步骤产生效果。请添加 "write"、"charge" 或自定义效果。</translation>
    </message>
    <message>
      <source>No sweep has run to its end.</source>
      <translation>还没有运行完毕的扫描。</translation>
    </message>
    <message>
      <source>No tail from %1 on suits the slowest samples, so the percentiles past it are given too. They rest on very few samples.</source>
      <translation>从 %1 开始的长尾都与最慢的样本不符，所以也给出了更高的分位数。它们依据的样本很少。</translation>
    </message>
    <message>
      <source>No value is shown to meet them under both tails.</source>
      <translation>没有哪个取值被证明在两种尾分布下都达标。</translation>
    </message>
    <message>
      <source>No value is shown to meet these goals.</source>
      <translation>没有任何取值被证实能满足这些目标。</translation>
    </message>
    <message>
      <source>No value meets these goals.</source>
      <translation>没有任何取值能满足这些目标。</translation>
    </message>
    <message>
      <source>No value of %1</source>
      <translation>%1 没有可推荐的取值</translation>
    </message>
    <message>
      <source>Nobody has sent an answer yet.</source>
      <translation>还没有人提交答案。</translation>
    </message>
    <message>
      <source>Node</source>
      <translation>节点</translation>
    </message>
    <message>
      <source>Node %1 killed</source>
      <translation>节点 %1 被终止</translation>
    </message>
    <message>
      <source>Node killed</source>
      <translation>节点被终止</translation>
    </message>
    <message>
      <source>Nodes</source>
      <translation>节点数</translation>
    </message>
    <message>
      <source>None</source>
      <translation>无</translation>
    </message>
    <message>
      <source>None of %1 intents was harmed in this run.</source>
      <translation>本次运行的 %1 个意图均未受损。</translation>
    </message>
    <message>
      <source>None of %1 runs broke it.</source>
      <translation>%1 次运行都没能让它出错。</translation>
    </message>
    <message>
      <source>None was looked for, since search reached no harm that corrupts data or misses a goal. For the milder harms: idemsim search scenario.toml --repairs</source>
      <translation>没有查找修复，因为搜索没有发现破坏数据或导致未达标的损害。较轻的损害可运行：idemsim search scenario.toml --repairs</translation>
    </message>
    <message>
      <source>None was seen.</source>
      <translation>未观察到。</translation>
    </message>
    <message>
      <source>None, since no setting was swept. Use Tune, or: idemsim sweep scenario.toml --vary KEY=VALUES --out report.html</source>
      <translation>没有，因为没有扫描任何设置。请使用“调参”，或运行：idemsim sweep scenario.toml --vary KEY=VALUES --out report.html</translation>
    </message>
    <message>
      <source>None. That is no proof: more faults, other timings, or something that is not modelled may still break this design.</source>
      <translation>未发现。这并不是证明：更多的故障、别的时序或未建模的因素，仍可能攻破这个设计。</translation>
    </message>
    <message>
      <source>Nor any %1.</source>
      <translation>也未发现%1。</translation>
    </message>
    <message>
      <source>Normal</source>
      <translation>正态</translation>
    </message>
    <message>
      <source>Not answered.</source>
      <translation>未作答。</translation>
    </message>
    <message>
      <source>Not checked: there was no key, or the cache was down.</source>
      <translation>未作检查：没有键，或缓存不可用。</translation>
    </message>
    <message>
      <source>Not done, because a defence wrongly stopped it.</source>
      <translation>没做成，因为被防护误拦了。</translation>
    </message>
    <message>
      <source>Not done, though no defence wrongly stopped it.</source>
      <translation>没有完成，但并非被防护误拦。</translation>
    </message>
    <message>
      <source>Not passed</source>
      <translation>未通过</translation>
    </message>
    <message>
      <source>Not seen on your traffic, where it may still be as common as %1.</source>
      <translation>在你的流量中未观察到，但概率仍可能高达%1。</translation>
    </message>
    <message>
      <source>Not what you predicted.</source>
      <translation>和你的预测不一样。</translation>
    </message>
    <message>
      <source>Notes</source>
      <translation>备注</translation>
    </message>
    <message>
      <source>Notes, pace and marks</source>
      <translation>备注、进度和成绩</translation>
    </message>
    <message>
      <source>Nothing</source>
      <translation>无</translation>
    </message>
    <message>
      <source>Nothing before the charge checked that, so %1 charged anyway.</source>
      <translation>扣款之前没有任何检查，所以%1照样扣了款。</translation>
    </message>
    <message>
      <source>Nothing before the charge stopped %1, so it charged again.</source>
      <translation>扣款之前没有哪一层拦住%1，于是又扣了一次款。</translation>
    </message>
    <message>
      <source>Nothing before “%2” checked that, so %1 did it anyway.</source>
      <translation>“%2”之前没有任何检查，所以%1照样执行了。</translation>
    </message>
    <message>
      <source>Nothing checked that, so %1 did the work anyway.</source>
      <translation>没有哪一层检查这一点，%1照样完成了业务。</translation>
    </message>
    <message>
      <source>Nothing definite</source>
      <translation>没有明确结果</translation>
    </message>
    <message>
      <source>Nothing has been changed yet.</source>
      <translation>还没有任何修改。</translation>
    </message>
    <message>
      <source>Nothing in %2 kept %1 from doing what %3 had already done.</source>
      <translation>%2中没有任何检查阻止%1重做%3已经做过的事。</translation>
    </message>
    <message>
      <source>Nothing is kept yet. Keep a run or a sweep to come back to it later.</source>
      <translation>还没有记录。保存一次运行或扫描，以后就能再回来看。</translation>
    </message>
    <message>
      <source>Nothing is left for it to do.</source>
      <translation>没有剩下需要它做的事。</translation>
    </message>
    <message>
      <source>Nothing puts a row in "%1". Use db.insert, or write{ table = "%1", row = key }.</source>
      <translation>没有代码往“%1”里放入行。请用 db.insert，或 write{ table = "%1", row = key }。</translation>
    </message>
    <message>
      <source>Nothing reaches the broker. Add "publish" or "outbox", or switch [broker] off.</source>
      <translation>没有任何消息发往消息队列。请添加 "publish" 或 "outbox"，或关闭 [broker]。</translation>
    </message>
    <message>
      <source>Nothing reads the replica. Set database.reads to "replica".</source>
      <translation>没有任何查询走从库。请把 database.reads 设为 "replica"。</translation>
    </message>
    <message>
      <source>Nothing that was tried here is shown to mend that.</source>
      <translation>这里试过的办法都未被证明能解决这一点。</translation>
    </message>
    <message>
      <source>Nothing was exported.</source>
      <translation>没有导出任何内容。</translation>
    </message>
    <message>
      <source>Nothing was kept.</source>
      <translation>没有存入历史记录。</translation>
    </message>
    <message>
      <source>Nothing was saved.</source>
      <translation>没有保存任何内容。</translation>
    </message>
    <message>
      <source>Nothing was written, yet the answer was “success”.</source>
      <translation>什么都没写入，返回的却是“成功”。</translation>
    </message>
    <message>
      <source>Odds</source>
      <translation>概率</translation>
    </message>
    <message>
      <source>Odds so long assume that each loss and delay is independent. Add an incident for each outage that you have had.</source>
      <translation>这么低的概率以每次丢失和延迟相互独立为前提。请把遇到过的每类停机都写成一次事故。</translation>
    </message>
    <message>
      <source>On %2 intents of your traffic: %1.</source>
      <translation>按你的流量运行 %2 个意图：%1。</translation>
    </message>
    <message>
      <source>On Kafka or RocketMQ, a consumer is lost before it can commit, so its messages come again.</source>
      <translation>在 Kafka 或 RocketMQ 上，消费者来不及提交就掉线，它的消息会再次到来。</translation>
    </message>
    <message>
      <source>On conflict</source>
      <translation>冲突时</translation>
    </message>
    <message>
      <source>On each click</source>
      <translation>每次点击时</translation>
    </message>
    <message>
      <source>On the way back: %1</source>
      <translation>返回途中：%1</translation>
    </message>
    <message>
      <source>On your traffic, by any way: %1.</source>
      <translation>在你的流量中，各途径合计：%1。</translation>
    </message>
    <message>
      <source>Once per intent</source>
      <translation>每个意图一个</translation>
    </message>
    <message>
      <source>Once, over a newer value</source>
      <translation>一次，但覆盖了较新的值</translation>
    </message>
    <message>
      <source>One in a million takes over %1 with an exponential tail, and over %2 with a power tail.</source>
      <translation>最慢的百万分之一，按指数尾超过 %1，按幂律尾超过 %2。</translation>
    </message>
    <message>
      <source>One in a million takes over %1. The other tail does not suit these samples.</source>
      <translation>百万分之一的请求耗时超过 %1。另一种长尾与这些样本不符。</translation>
    </message>
    <message>
      <source>One intent</source>
      <translation>单个意图</translation>
    </message>
    <message>
      <source>One node dies, with its handlers and all that is in its memory.</source>
      <translation>一个节点崩溃，上面的处理程序和内存数据全部丢失。</translation>
    </message>
    <message>
      <source>One page in which to vote, step and reveal, with no network</source>
      <translation>生成单个网页，不联网也能投票、单步查看和揭晓</translation>
    </message>
    <message>
      <source>One run cannot show how runs differ. The intervals for counts assume that events are independent, and those for time and memory are very wide.</source>
      <translation>只运行一次看不出各次运行之间的差异。计数的置信区间假定事件相互独立，时间和内存的区间则非常宽。</translation>
    </message>
    <message>
      <source>One state</source>
      <translation>一种状态</translation>
    </message>
    <message>
      <source>One way, on the client's link.</source>
      <translation>客户端链路的单程延迟。</translation>
    </message>
    <message>
      <source>One way, on the link behind the hop.</source>
      <translation>这一跳下游链路的单程延迟。</translation>
    </message>
    <message>
      <source>One way, to or from the broker.</source>
      <translation>与消息队列之间的单程延迟。</translation>
    </message>
    <message>
      <source>One way, to the cache.</source>
      <translation>到缓存的单程延迟。</translation>
    </message>
    <message>
      <source>One way, to the database.</source>
      <translation>到数据库的单程延迟。</translation>
    </message>
    <message>
      <source>One way, to the provider.</source>
      <translation>到渠道的单程延迟。</translation>
    </message>
    <message>
      <source>Only %1 got as far as a write.</source>
      <translation>只有%1走到了写入这一步。</translation>
    </message>
    <message>
      <source>Only a consumer has a message id.</source>
      <translation>只有消费者才有消息 ID。</translation>
    </message>
    <message>
      <source>Only a sweep judges goals that are not on a share of intents: %1.</source>
      <translation>不针对意图比例的目标，只能由扫描来判定：%1。</translation>
    </message>
    <message>
      <source>Only a value can be newer. Set traffic.operation to "set_value", and guard "write".</source>
      <translation>只有值才有新旧之分。请把 traffic.operation 设为 "set_value"，并把保护对象设为 "write"。</translation>
    </message>
    <message>
      <source>Only failures that the scenario gives a rate are counted. Search the design for what any other, such as a write that fails, would do.</source>
      <translation>这里只计入场景给出了发生率的故障。其他故障（如写入失败）会造成什么，请对该设计运行搜索。</translation>
    </message>
    <message>
      <source>Only one path through the course, such as core</source>
      <translation>只包含课程的一条路线，例如 core</translation>
    </message>
    <message>
      <source>Only rows where</source>
      <translation>筛选条件</translation>
    </message>
    <message>
      <source>Only settings and parameters are tried. The real repair may be a change to the code.</source>
      <translation>这里只尝试了设置和参数，真正的修复可能需要改代码。</translation>
    </message>
    <message>
      <source>Only some effects</source>
      <translation>只有部分效果</translation>
    </message>
    <message>
      <source>Only the rows with this value, such as those of one endpoint</source>
      <translation>只取等于该值的行，比如某一个接口的行</translation>
    </message>
    <message>
      <source>Only the service can publish.</source>
      <translation>只有服务才能发布。</translation>
    </message>
    <message>
      <source>Only the service can publish. Move "%1" to service.steps.</source>
      <translation>只有服务可以发送消息。请把“%1”移到 service.steps。</translation>
    </message>
    <message>
      <source>Only this computer can join. For the room, add --listen and this computer's address.</source>
      <translation>目前只有本机能加入。要让全场加入，请加上 --listen 和本机的地址。</translation>
    </message>
    <message>
      <source>Only this computer can join. For the room, stop the class and choose an address.</source>
      <translation>目前只有本机能加入。要让全场加入，请结束课堂，再选择一个地址。</translation>
    </message>
    <message>
      <source>Only this computer, to try it</source>
      <translation>仅本机（试用）</translation>
    </message>
    <message>
      <source>Only traffic.operation = "pay_order" has an order beforehand.</source>
      <translation>只有 traffic.operation = "pay_order" 时才事先有订单。</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>打开</translation>
    </message>
    <message>
      <source>Open &amp;recent</source>
      <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
      <source>Open a cell to see it in Explore.</source>
      <translation>打开单元格，可在“探索”中查看。</translation>
    </message>
    <message>
      <source>Open a folder of lessons</source>
      <translation>打开课程文件夹</translation>
    </message>
    <message>
      <source>Open a folder of lessons…</source>
      <translation>打开课程文件夹…</translation>
    </message>
    <message>
      <source>Open a ready-made study</source>
      <translation>打开现成的案例</translation>
    </message>
    <message>
      <source>Open a row to see its timeline.</source>
      <translation>打开一行可查看它的时间线。</translation>
    </message>
    <message>
      <source>Open a scenario</source>
      <translation>打开场景</translation>
    </message>
    <message>
      <source>Open an answer</source>
      <translation>打开答案</translation>
    </message>
    <message>
      <source>Open an answer…</source>
      <translation>打开答案…</translation>
    </message>
    <message>
      <source>Open an entry to export its results.</source>
      <translation>打开一条记录后才能导出其结果。</translation>
    </message>
    <message>
      <source>Open an example</source>
      <translation>打开示例</translation>
    </message>
    <message>
      <source>Open at this time since its first click</source>
      <translation>打开时定位到首次点击之后的这个时刻</translation>
    </message>
    <message>
      <source>Open in Explore</source>
      <translation>在“探索”中打开</translation>
    </message>
    <message>
      <source>Open the course at a step, such as 5.4, or at an exercise</source>
      <translation>打开课程的某一步（如 5.4）或某个练习</translation>
    </message>
    <message>
      <source>Opening</source>
      <translation>开场</translation>
    </message>
    <message>
      <source>Operation</source>
      <translation>操作</translation>
    </message>
    <message>
      <source>Options</source>
      <translation>选项</translation>
    </message>
    <message>
      <source>Or after</source>
      <translation>最多运行</translation>
    </message>
    <message>
      <source>Or after this long; by default 10</source>
      <translation>或在这么多秒之后停止，默认为 10</translation>
    </message>
    <message>
      <source>Order</source>
      <translation>订单</translation>
    </message>
    <message>
      <source>Orders</source>
      <translation>订单表</translation>
    </message>
    <message>
      <source>Other intent</source>
      <translation>另一意图</translation>
    </message>
    <message>
      <source>Other keys</source>
      <translation>其他键</translation>
    </message>
    <message>
      <source>Other node</source>
      <translation>其他节点</translation>
    </message>
    <message>
      <source>Other ways (%1)</source>
      <translation>其他途径（%1）</translation>
    </message>
    <message>
      <source>Outbox</source>
      <translation>发件箱</translation>
    </message>
    <message>
      <source>Outcome</source>
      <translation>结局</translation>
    </message>
    <message>
      <source>Outcomes</source>
      <translation>结局</translation>
    </message>
    <message>
      <source>Outcomes of one run</source>
      <translation>一次运行的结局</translation>
    </message>
    <message>
      <source>Outside</source>
      <translation>外部</translation>
    </message>
    <message>
      <source>Outside quotes and comments, use ASCII letters and punctuation.</source>
      <translation>在引号和注释之外，请用 ASCII 字母和标点。</translation>
    </message>
    <message>
      <source>Over a tenth of the requests lie past the last bucket, so the histogram does not show the tail. Give it longer buckets.</source>
      <translation>超过十分之一的请求落在最后一个桶之外，直方图反映不出长尾。请增加上界更大的桶。</translation>
    </message>
    <message>
      <source>Over half of the requests lie in one bucket, up to %1. The percentiles within it are guesses.</source>
      <translation>超过一半的请求落在同一个桶里（上界 %1），桶内的分位数只是估计。</translation>
    </message>
    <message>
      <source>Own, atomically</source>
      <translation>原子校验并删除</translation>
    </message>
    <message>
      <source>Own, in two steps</source>
      <translation>先查持有者再删</translation>
    </message>
    <message>
      <source>Page %1</source>
      <translation>页面 %1</translation>
    </message>
    <message>
      <source>Page opens at</source>
      <translation>页面打开于</translation>
    </message>
    <message>
      <source>Pan</source>
      <translation>平移</translation>
    </message>
    <message>
      <source>Parameters</source>
      <translation>参数</translation>
    </message>
    <message>
      <source>Partial</source>
      <translation>部分完成</translation>
    </message>
    <message>
      <source>Partitions</source>
      <translation>分区数</translation>
    </message>
    <message>
      <source>Pass the ways that are saved in this folder</source>
      <translation>放过保存在此文件夹中的途径</translation>
    </message>
    <message>
      <source>Passed</source>
      <translation>通过</translation>
    </message>
    <message>
      <source>Past %1 the tail is an assumption.</source>
      <translation>超过 %1 之后，长尾只是假设。</translation>
    </message>
    <message>
      <source>Past its last percentile a delay follows an assumed tail, and rare harm rests on that. Try the other tail too.</source>
      <translation>超过最高分位数之后，延迟按假设的长尾分布，而罕见的损害正取决于这一假设。请也试试另一种长尾。</translation>
    </message>
    <message>
      <source>Past the last</source>
      <translation>最高分位之后</translation>
    </message>
    <message>
      <source>Past the last bucket, which ends at %1: %2.</source>
      <translation>超出最后一个桶（上界 %1）的占 %2。</translation>
    </message>
    <message>
      <source>Past this, the message goes to the dead-letter queue.</source>
      <translation>超过这个次数，消息进入死信队列。</translation>
    </message>
    <message>
      <source>Path through the course</source>
      <translation>课程路线</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>停顿</translation>
    </message>
    <message>
      <source>Pause %2 before “%1”</source>
      <translation>在“%1”之前停顿 %2</translation>
    </message>
    <message>
      <source>Pause for</source>
      <translation>停顿时长</translation>
    </message>
    <message>
      <source>Pay an order</source>
      <translation>支付订单</translation>
    </message>
    <message>
      <source>Payment</source>
      <translation>支付</translation>
    </message>
    <message>
      <source>Percentiles</source>
      <translation>分位数</translation>
    </message>
    <message>
      <source>Percentiles, in the column %1.</source>
      <translation>分位数，取自 %1 列。</translation>
    </message>
    <message>
      <source>Picture as PDF</source>
      <translation>图片（PDF）</translation>
    </message>
    <message>
      <source>Picture as PNG</source>
      <translation>图片（PNG）</translation>
    </message>
    <message>
      <source>Picture as SVG</source>
      <translation>图片（SVG）</translation>
    </message>
    <message>
      <source>Pin to compare</source>
      <translation>固定以对比</translation>
    </message>
    <message>
      <source>Place</source>
      <translation>加锁位置</translation>
    </message>
    <message>
      <source>Play or pause</source>
      <translation>播放或暂停</translation>
    </message>
    <message>
      <source>Play or pause (Space)</source>
      <translation>播放或暂停（空格）</translation>
    </message>
    <message>
      <source>Point</source>
      <translation>位置</translation>
    </message>
    <message>
      <source>Poll</source>
      <translation>轮询间隔</translation>
    </message>
    <message>
      <source>Port</source>
      <translation>端口</translation>
    </message>
    <message>
      <source>Port %1 is in use. Choose another, or stop the program that has it.</source>
      <translation>端口 %1 已被占用。请换一个，或者停掉占用它的程序。</translation>
    </message>
    <message>
      <source>Port %1 is not allowed. Choose one above 1023.</source>
      <translation>无权使用端口 %1。请选一个大于 1023 的端口。</translation>
    </message>
    <message>
      <source>Position</source>
      <translation>位置</translation>
    </message>
    <message>
      <source>Possible causes:</source>
      <translation>可能的原因：</translation>
    </message>
    <message>
      <source>Power tail</source>
      <translation>幂律尾</translation>
    </message>
    <message>
      <source>Prefetch</source>
      <translation>预取数量</translation>
    </message>
    <message>
      <source>Present</source>
      <translation>演示</translation>
    </message>
    <message>
      <source>Presets</source>
      <translation>预设</translation>
    </message>
    <message>
      <source>Press “Pin to compare”, then change something. Both runs appear here on one axis.</source>
      <translation>点击“固定以对比”，再修改一项设置。两次运行会显示在同一条时间轴上。</translation>
    </message>
    <message>
      <source>Previous key moment (PageUp)</source>
      <translation>上一个关键时刻（PageUp）</translation>
    </message>
    <message>
      <source>Previous or next key moment</source>
      <translation>上一个或下一个关键时刻</translation>
    </message>
    <message>
      <source>Print a scenario with its handlers as Lua, ready to edit</source>
      <translation>输出场景，其中的处理程序写成可编辑的 Lua</translation>
    </message>
    <message>
      <source>Print both runs' metrics as one JSON object</source>
      <translation>把两次运行的指标输出为一个 JSON 对象</translation>
    </message>
    <message>
      <source>Print every cell's metrics as one JSON object</source>
      <translation>把每个组合的指标输出为一个 JSON 对象</translation>
    </message>
    <message>
      <source>Print every key of a scenario file, as Markdown</source>
      <translation>以 Markdown 输出场景文件的所有键</translation>
    </message>
    <message>
      <source>Print the matrix as one JSON object</source>
      <translation>把矩阵输出为一个 JSON 对象</translation>
    </message>
    <message>
      <source>Print the metrics as one JSON object</source>
      <translation>把指标输出为一个 JSON 对象</translation>
    </message>
    <message>
      <source>Print the result as one JSON object</source>
      <translation>把结果输出为一个 JSON 对象</translation>
    </message>
    <message>
      <source>Print the version</source>
      <translation>显示版本</translation>
    </message>
    <message>
      <source>Print this help</source>
      <translation>显示本帮助</translation>
    </message>
    <message>
      <source>Provider</source>
      <translation>支付渠道</translation>
    </message>
    <message>
      <source>Provider key</source>
      <translation>渠道幂等键</translation>
    </message>
    <message>
      <source>Publish timeout</source>
      <translation>发送超时</translation>
    </message>
    <message>
      <source>Publish tries</source>
      <translation>发送次数</translation>
    </message>
    <message>
      <source>Publishing needs a broker. Add [broker].</source>
      <translation>发布需要消息队列。请添加 [broker]。</translation>
    </message>
    <message>
      <source>Put each list of steps in brackets, as in [lock,work,write],[work,lock,write].</source>
      <translation>每个步骤列表都要放在方括号里，如 [lock,work,write],[work,lock,write]。</translation>
    </message>
    <message>
      <source>Put the last class aside, and start another</source>
      <translation>把上一个课堂存档，另开一个</translation>
    </message>
    <message>
      <source>Put the map on slides, in place of the timeline</source>
      <translation>幻灯片上用系统图代替时间线</translation>
    </message>
    <message>
      <source>QR code</source>
      <translation>二维码</translation>
    </message>
    <message>
      <source>Querying</source>
      <translation>正在查询</translation>
    </message>
    <message>
      <source>Queue</source>
      <translation>队列</translation>
    </message>
    <message>
      <source>Quit anyway</source>
      <translation>仍然退出</translation>
    </message>
    <message>
      <source>RPC</source>
      <translation>RPC</translation>
    </message>
    <message>
      <source>RPC request</source>
      <translation>RPC 请求</translation>
    </message>
    <message>
      <source>RPC response</source>
      <translation>RPC 响应</translation>
    </message>
    <message>
      <source>Read afresh by each execution, or sent by the caller as it was when the page opened. Or the time of the first click, so that an older value never replaces a newer.</source>
      <translation>每次执行时重新读取，或由调用方带上打开页面时的版本号。也可以用首次点击的时间，这样旧值就不会覆盖新值。</translation>
    </message>
    <message>
      <source>Read as a file of %1, in %2.</source>
      <translation>按 %1 的文件格式读取，单位为 %2。</translation>
    </message>
    <message>
      <source>Read as a file of %1.</source>
      <translation>按 %1 的文件格式读取。</translation>
    </message>
    <message>
      <source>Read back in</source>
      <translation>回读位置</translation>
    </message>
    <message>
      <source>Read each time</source>
      <translation>每次重新读取</translation>
    </message>
    <message>
      <source>Read the lessons again</source>
      <translation>重新加载课程</translation>
    </message>
    <message>
      <source>Read the status</source>
      <translation>查询状态</translation>
    </message>
    <message>
      <source>Read the warnings beside each sweep's charts.</source>
      <translation>请阅读各扫描图表旁的警告。</translation>
    </message>
    <message>
      <source>Reading</source>
      <translation>正在读取</translation>
    </message>
    <message>
      <source>Reading a timeline</source>
      <translation>怎样看时间线</translation>
    </message>
    <message>
      <source>Reads go to</source>
      <translation>读请求发往</translation>
    </message>
    <message>
      <source>Ready-made studies</source>
      <translation>现成的案例</translation>
    </message>
    <message>
      <source>Rebalance</source>
      <translation>重平衡</translation>
    </message>
    <message>
      <source>Receipt loss</source>
      <translation>回执丢失率</translation>
    </message>
    <message>
      <source>Recommended values</source>
      <translation>推荐的取值</translation>
    </message>
    <message>
      <source>Refusal</source>
      <translation>拒绝率</translation>
    </message>
    <message>
      <source>Refuse every set</source>
      <translation>拒绝所有写入</translation>
    </message>
    <message>
      <source>Refused</source>
      <translation>正确拒绝</translation>
    </message>
    <message>
      <source>Reject</source>
      <translation>拒绝</translation>
    </message>
    <message>
      <source>Reject a key that comes back for another item.</source>
      <translation>同一个键用于另一件商品时，予以拒绝。</translation>
    </message>
    <message>
      <source>Relay</source>
      <translation>中继</translation>
    </message>
    <message>
      <source>Relay %1</source>
      <translation>中继 %1</translation>
    </message>
    <message>
      <source>Release</source>
      <translation>释放方式</translation>
    </message>
    <message>
      <source>Reload</source>
      <translation>刷新页面</translation>
    </message>
    <message>
      <source>Reloads after</source>
      <translation>刷新页面于</translation>
    </message>
    <message>
      <source>Remember</source>
      <translation>要点</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>移除</translation>
    </message>
    <message>
      <source>Remove %1</source>
      <translation>去掉%1</translation>
    </message>
    <message>
      <source>Remove goal %1</source>
      <translation>移除目标 %1</translation>
    </message>
    <message>
      <source>Remove the lines of backticks around the scenario.</source>
      <translation>请去掉场景前后的反引号行。</translation>
    </message>
    <message>
      <source>Remove the step (Delete)</source>
      <translation>移除步骤（Delete）</translation>
    </message>
    <message>
      <source>Remove this code, and go back to steps and layers</source>
      <translation>移除这段代码，回到步骤和防护层</translation>
    </message>
    <message>
      <source>Remove this part (Delete)</source>
      <translation>删除这个组件（Delete）</translation>
    </message>
    <message>
      <source>Remove “%1”</source>
      <translation>移除“%1”</translation>
    </message>
    <message>
      <source>Removes the key if it holds this value. True if it did.</source>
      <translation>键持有该值时删除它。删除成功返回 true。</translation>
    </message>
    <message>
      <source>Removes the key. True if it was there.</source>
      <translation>删除该键。键存在则返回 true。</translation>
    </message>
    <message>
      <source>Removes the row. True if it was there.</source>
      <translation>删除这一行。行存在则返回 true。</translation>
    </message>
    <message>
      <source>Rename</source>
      <translation>重命名</translation>
    </message>
    <message>
      <source>Renew the lock every third of its TTL while the execution is alive and not paused.</source>
      <translation>只要执行还活着且没有停顿，每过 TTL 的三分之一就续期一次。</translation>
    </message>
    <message>
      <source>Repair</source>
      <translation>修复</translation>
    </message>
    <message>
      <source>Repairs</source>
      <translation>修复方案</translation>
    </message>
    <message>
      <source>Repairs for “%1”</source>
      <translation>“%1”的修复方案</translation>
    </message>
    <message>
      <source>Replaying the run up to this intent</source>
      <translation>正在重放到这个意图</translation>
    </message>
    <message>
      <source>Replays a stored success. Keyed by the token, or by the request id if there is no token layer.</source>
      <translation>返回已保存的成功结果。以 Token 为键；没有 Token 层时以请求 ID 为键。</translation>
    </message>
    <message>
      <source>Replica</source>
      <translation>从库</translation>
    </message>
    <message>
      <source>Replica lag</source>
      <translation>主从延迟</translation>
    </message>
    <message>
      <source>Reply loss</source>
      <translation>回复丢失率</translation>
    </message>
    <message>
      <source>Report as HTML</source>
      <translation>报告（HTML）</translation>
    </message>
    <message>
      <source>Report as PDF</source>
      <translation>报告（PDF）</translation>
    </message>
    <message>
      <source>Request id</source>
      <translation>请求 ID</translation>
    </message>
    <message>
      <source>Request loss</source>
      <translation>请求丢失率</translation>
    </message>
    <message>
      <source>Requests</source>
      <translation>请求数</translation>
    </message>
    <message>
      <source>Requests cut off by a timeout or by the client (such as 499 or 504): %1. Their times are kept, but the work went on, so the real tail is longer.</source>
      <translation>有 %1 个请求因超时或客户端断开而中断（如 499、504）。它们的耗时已计入，但业务处理并未停止，所以真实的长尾更长。</translation>
    </message>
    <message>
      <source>Requests over %1</source>
      <translation>%1 内的请求</translation>
    </message>
    <message>
      <source>Requests that failed: %1. Their times are kept. To leave them out, keep the rows where %2.</source>
      <translation>失败的请求：%1 个。它们的耗时已保留。如要排除，请只保留满足 %2 的行。</translation>
    </message>
    <message>
      <source>Requests, duplicates and writes over time</source>
      <translation>请求、重复请求和写入随时间的变化</translation>
    </message>
    <message>
      <source>Resend after</source>
      <translation>重发间隔</translation>
    </message>
    <message>
      <source>Reset</source>
      <translation>重置</translation>
    </message>
    <message>
      <source>Response loss</source>
      <translation>响应丢失率</translation>
    </message>
    <message>
      <source>Restore</source>
      <translation>恢复</translation>
    </message>
    <message>
      <source>Resubmit</source>
      <translation>重新提交</translation>
    </message>
    <message>
      <source>Resubmit after</source>
      <translation>重新提交间隔</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>结果</translation>
    </message>
    <message>
      <source>Result cache</source>
      <translation>结果缓存</translation>
    </message>
    <message>
      <source>Results</source>
      <translation>结果</translation>
    </message>
    <message>
      <source>Resume the last class</source>
      <translation>继续上一个课堂</translation>
    </message>
    <message>
      <source>Retry on</source>
      <translation>重试条件</translation>
    </message>
    <message>
      <source>Return existing</source>
      <translation>返回已有的行</translation>
    </message>
    <message>
      <source>Reveal</source>
      <translation>揭晓</translation>
    </message>
    <message>
      <source>Reveal (R)</source>
      <translation>揭晓（R）</translation>
    </message>
    <message>
      <source>Right</source>
      <translation>正确</translation>
    </message>
    <message>
      <source>Right-click, Menu</source>
      <translation>右键、菜单键</translation>
    </message>
    <message>
      <source>Routing</source>
      <translation>路由</translation>
    </message>
    <message>
      <source>Row %1 is deleted, but that is not yet committed.</source>
      <translation>行%1已删除，但尚未提交。</translation>
    </message>
    <message>
      <source>Row %1 is deleted.</source>
      <translation>行%1已删除。</translation>
    </message>
    <message>
      <source>Row %1 is marked as sent.</source>
      <translation>行 %1 被标记为已发送。</translation>
    </message>
    <message>
      <source>Row %1 is rolled back.</source>
      <translation>行 %1 已回滚。</translation>
    </message>
    <message>
      <source>Row %1 is written, but not yet committed.</source>
      <translation>行 %1 已写入，但尚未提交。</translation>
    </message>
    <message>
      <source>Rows %1 to %2 of %3</source>
      <translation>第 %1 至 %2 行，共 %3 行</translation>
    </message>
    <message>
      <source>Rows in the database.</source>
      <translation>数据库中的行。</translation>
    </message>
    <message>
      <source>Rows left out for having no value: %1. If those requests timed out, the real tail is longer.</source>
      <translation>有 %1 行没有数值，已略去。如果这些请求是超时了，真实的长尾会更长。</translation>
    </message>
    <message>
      <source>Rows of the answer</source>
      <translation>查询结果</translation>
    </message>
    <message>
      <source>Rows: %1.</source>
      <translation>共 %1 行。</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>运行</translation>
    </message>
    <message>
      <source>Run a class that attendees join from a browser</source>
      <translation>开一个课堂，学员用浏览器加入</translation>
    </message>
    <message>
      <source>Run a scenario once</source>
      <translation>把场景运行一次</translation>
    </message>
    <message>
      <source>Run again</source>
      <translation>重新运行</translation>
    </message>
    <message>
      <source>Run for up to %1</source>
      <translation>最多再运行 %1</translation>
    </message>
    <message>
      <source>Run one statement at a time.</source>
      <translation>一次只能执行一条语句。</translation>
    </message>
    <message>
      <source>Run scenarios and lessons against what they expect</source>
      <translation>运行场景和课程，核对是否符合预期</translation>
    </message>
    <message>
      <source>Run the consumer in one transaction</source>
      <translation>把消费者的处理放进一个事务</translation>
    </message>
    <message>
      <source>Run the query</source>
      <translation>执行查询</translation>
    </message>
    <message>
      <source>Run the service in one transaction</source>
      <translation>把服务的处理放进一个事务</translation>
    </message>
    <message>
      <source>Run two designs and set their results side by side</source>
      <translation>运行两个设计，并排对比结果</translation>
    </message>
    <message>
      <source>Running</source>
      <translation>正在运行</translation>
    </message>
    <message>
      <source>Running the designs</source>
      <translation>正在运行各个设计</translation>
    </message>
    <message>
      <source>Running without each layer</source>
      <translation>正在逐层去掉后运行</translation>
    </message>
    <message>
      <source>Runs</source>
      <translation>运行次数</translation>
    </message>
    <message>
      <source>Runs cut short, with no outcome: %1.</source>
      <translation>有 %1 次运行被中止，没有结局。</translation>
    </message>
    <message>
      <source>Runs of each cell; by default the file's, or 10</source>
      <translation>每个组合的运行次数，默认取文件里的值，没有则为 10</translation>
    </message>
    <message>
      <source>Runs the function and commits. It rolls back if the function throws or crashes.</source>
      <translation>运行该函数并提交。函数抛出异常或崩溃则回滚。</translation>
    </message>
    <message>
      <source>Runs the function and returns what it does, or ERROR if it throws. What follows is like "finally".</source>
      <translation>运行该函数并返回其结果，抛出异常则返回 ERROR。其后的代码相当于 "finally"。</translation>
    </message>
    <message>
      <source>Runs the function as one step, as Redis runs a script, and returns what it does.</source>
      <translation>像 Redis 运行脚本那样，把该函数作为一个步骤运行，并返回其结果。</translation>
    </message>
    <message>
      <source>SQL query</source>
      <translation>SQL 查询</translation>
    </message>
    <message>
      <source>Sagas: nothing compensates for a half-done intent.</source>
      <translation>Saga：做了一半的意图不会得到补偿。</translation>
    </message>
    <message>
      <source>Same as “%1”</source>
      <translation>与“%1”相同</translation>
    </message>
    <message>
      <source>Samples</source>
      <translation>样本</translation>
    </message>
    <message>
      <source>Samples above %1: %2. Past that percentile the tail is an assumption.</source>
      <translation>高于 %1 的样本有 %2 个。超过这个分位数之后，长尾只是假设。</translation>
    </message>
    <message>
      <source>Save %1</source>
      <translation>保存 %1</translation>
    </message>
    <message>
      <source>Save &amp;as…</source>
      <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
      <source>Save as a scenario, for Explore</source>
      <translation>存为场景，以便在“探索”中打开</translation>
    </message>
    <message>
      <source>Save examples…</source>
      <translation>保存示例…</translation>
    </message>
    <message>
      <source>Save mine as…</source>
      <translation>把我的版本另存为…</translation>
    </message>
    <message>
      <source>Save my answer</source>
      <translation>保存我的答案</translation>
    </message>
    <message>
      <source>Save my answer…</source>
      <translation>保存我的答案…</translation>
    </message>
    <message>
      <source>Save the examples as scenario files</source>
      <translation>把示例保存为场景文件</translation>
    </message>
    <message>
      <source>Save the scenario</source>
      <translation>保存场景</translation>
    </message>
    <message>
      <source>Save the text of “%1”</source>
      <translation>保存“%1”的文本</translation>
    </message>
    <message>
      <source>Save the text…</source>
      <translation>保存文本…</translation>
    </message>
    <message>
      <source>Save this as %1:</source>
      <translation>把以下内容保存为 %1：</translation>
    </message>
    <message>
      <source>Saved %1</source>
      <translation>已保存 %1</translation>
    </message>
    <message>
      <source>Saved %1.</source>
      <translation>已保存 %1。</translation>
    </message>
    <message>
      <source>Saved, and being judged…</source>
      <translation>已保存，正在评判…</translation>
    </message>
    <message>
      <source>Saved. Answers ahead of yours: %1.</source>
      <translation>已保存。前面还有 %1 份答案。</translation>
    </message>
    <message>
      <source>Say which column holds the latency: %1.</source>
      <translation>请指明哪一列是延迟：%1。</translation>
    </message>
    <message>
      <source>Say which rows hold the latency, as %1=NAME: %2.</source>
      <translation>请用 %1=NAME 指明哪些行是延迟：%2。</translation>
    </message>
    <message>
      <source>Say which unit the column "%1" is in: ns, us, ms, s or min.</source>
      <translation>请指明“%1”列的单位：ns、us、ms、s 或 min。</translation>
    </message>
    <message>
      <source>Scan, or open</source>
      <translation>扫码，或访问</translation>
    </message>
    <message>
      <source>Scenario</source>
      <translation>场景</translation>
    </message>
    <message>
      <source>Scenarios (*.toml)</source>
      <translation>场景 (*.toml)</translation>
    </message>
    <message>
      <source>Schedule</source>
      <translation>重试时间表</translation>
    </message>
    <message>
      <source>Scheduler</source>
      <translation>定时任务</translation>
    </message>
    <message>
      <source>Scripted intents</source>
      <translation>脚本意图</translation>
    </message>
    <message>
      <source>Scripted intents take the place of generated ones.</source>
      <translation>脚本意图会代替自动生成的意图。</translation>
    </message>
    <message>
      <source>Search found no harm to repair.</source>
      <translation>搜索没有发现需要修复的损害。</translation>
    </message>
    <message>
      <source>Search found no way to corrupt its data. Faults at once: up to %1.</source>
      <translation>搜索没有找到破坏其数据的途径。同时发生的故障：最多 %1 个。</translation>
    </message>
    <message>
      <source>Search names and settings</source>
      <translation>搜索名称和设置</translation>
    </message>
    <message>
      <source>Search: %1</source>
      <translation>搜索：%1</translation>
    </message>
    <message>
      <source>Searching</source>
      <translation>正在搜索</translation>
    </message>
    <message>
      <source>Second click</source>
      <translation>再次点击</translation>
    </message>
    <message>
      <source>Seed</source>
      <translation>种子</translation>
    </message>
    <message>
      <source>Select first</source>
      <translation>写前查重</translation>
    </message>
    <message>
      <source>Select one entry to see it, or two to compare them.</source>
      <translation>选择一条记录可查看，选择两条可对比。</translation>
    </message>
    <message>
      <source>Sends the message to the broker, and waits for its receipt.</source>
      <translation>把消息发给消息队列，并等待回执。</translation>
    </message>
    <message>
      <source>Sequence diagram for Mermaid</source>
      <translation>Mermaid 时序图</translation>
    </message>
    <message>
      <source>Server</source>
      <translation>服务端</translation>
    </message>
    <message>
      <source>Server %1</source>
      <translation>第 %1 次执行</translation>
    </message>
    <message>
      <source>Service</source>
      <translation>服务</translation>
    </message>
    <message>
      <source>Service steps</source>
      <translation>服务的步骤</translation>
    </message>
    <message>
      <source>Set a value</source>
      <translation>设置值</translation>
    </message>
    <message>
      <source>Set after the work</source>
      <translation>业务完成后再占位</translation>
    </message>
    <message>
      <source>Setting</source>
      <translation>设置项</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>设置</translation>
    </message>
    <message>
      <source>Settings that differ from the defaults</source>
      <translation>与默认值不同的设置</translation>
    </message>
    <message>
      <source>Several columns are called "%1". Give the number of one, from 1.</source>
      <translation>有多列都叫“%1”。请给出列号，从 1 开始。</translation>
    </message>
    <message>
      <source>Several endpoints are taken together. To pick one, keep the rows where %1.</source>
      <translation>多个接口的数据被合在了一起。如果只要一个，请按 %1 筛选。</translation>
    </message>
    <message>
      <source>Share</source>
      <translation>占比</translation>
    </message>
    <message>
      <source>Show an example</source>
      <translation>查看示例</translation>
    </message>
    <message>
      <source>Show on timeline</source>
      <translation>在时间线上查看</translation>
    </message>
    <message>
      <source>Show the worst that each kind of fault does to each design</source>
      <translation>列出每类故障对每个设计造成的最坏结局</translation>
    </message>
    <message>
      <source>Simulates and shows what idempotency strategies do to duplicate requests.</source>
      <translation>模拟并展示各种幂等方案如何处理重复请求。</translation>
    </message>
    <message>
      <source>Since the first click</source>
      <translation>距首次点击</translation>
    </message>
    <message>
      <source>Skew</source>
      <translation>触发间隔</translation>
    </message>
    <message>
      <source>Skip</source>
      <translation>跳过</translation>
    </message>
    <message>
      <source>Slow</source>
      <translation>变慢</translation>
    </message>
    <message>
      <source>Slow or paused</source>
      <translation>变慢或停顿</translation>
    </message>
    <message>
      <source>Slow the %1 to %2</source>
      <translation>把%1拖慢到 %2</translation>
    </message>
    <message>
      <source>Smaller text</source>
      <translation>缩小文字</translation>
    </message>
    <message>
      <source>Smallest examples</source>
      <translation>最小示例</translation>
    </message>
    <message>
      <source>So “%2” was done again.</source>
      <translation>于是“%2”又做了一次。</translation>
    </message>
    <message>
      <source>Solution %1 does not pass. %2</source>
      <translation>解法 %1 没有通过。%2</translation>
    </message>
    <message>
      <source>Some are undecided with the other tail.</source>
      <translation>换用另一种长尾时，有些取值未定。</translation>
    </message>
    <message>
      <source>Some duplicated intents also lack an effect.</source>
      <translation>有些重复的意图同时还缺失了某个效果。</translation>
    </message>
    <message>
      <source>Some of its effects happened, and some never did.</source>
      <translation>一部分效果发生了，另一部分始终没有发生。</translation>
    </message>
    <message>
      <source>Some values are undecided.</source>
      <translation>有些取值未定。</translation>
    </message>
    <message>
      <source>Someone has that name. Add an initial.</source>
      <translation>这个名字已经有人用了，请加个后缀。</translation>
    </message>
    <message>
      <source>Something that each intent needs done once. All but where it happens is for an outside effect.</source>
      <translation>每个意图需要恰好完成一次的一件事。除发生位置外，其余设置只适用于外部效果。</translation>
    </message>
    <message>
      <source>Sort order</source>
      <translation>排序方式</translation>
    </message>
    <message>
      <source>Speaker notes</source>
      <translation>讲师备注</translation>
    </message>
    <message>
      <source>Speed</source>
      <translation>速度</translation>
    </message>
    <message>
      <source>Stale</source>
      <translation>旧值覆盖</translation>
    </message>
    <message>
      <source>Stale ack</source>
      <translation>过时的确认</translation>
    </message>
    <message>
      <source>Stale read</source>
      <translation>读到旧数据</translation>
    </message>
    <message>
      <source>Start a class</source>
      <translation>开课</translation>
    </message>
    <message>
      <source>Start a new class</source>
      <translation>新开课堂</translation>
    </message>
    <message>
      <source>Start again</source>
      <translation>重新开始</translation>
    </message>
    <message>
      <source>Starting point</source>
      <translation>起点</translation>
    </message>
    <message>
      <source>State at the cursor</source>
      <translation>光标处的状态</translation>
    </message>
    <message>
      <source>State check</source>
      <translation>状态校验</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>步骤</translation>
    </message>
    <message>
      <source>Step (Right)</source>
      <translation>前进一步（→）</translation>
    </message>
    <message>
      <source>Step back</source>
      <translation>后退一步</translation>
    </message>
    <message>
      <source>Step back (Left)</source>
      <translation>后退一步（←）</translation>
    </message>
    <message>
      <source>Step back or on by one event</source>
      <translation>后退或前进一个事件</translation>
    </message>
    <message>
      <source>Step forward</source>
      <translation>推进一步</translation>
    </message>
    <message>
      <source>Steps</source>
      <translation>步骤</translation>
    </message>
    <message>
      <source>Sticky routing fails, and a repeat reaches another node.</source>
      <translation>会话保持失效，重复请求落到了另一个节点。</translation>
    </message>
    <message>
      <source>Stock</source>
      <translation>库存表</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>停止</translation>
    </message>
    <message>
      <source>Stop after this many; by default 2,000,000</source>
      <translation>运行这么多次后停止，默认为 2,000,000</translation>
    </message>
    <message>
      <source>Stop the class</source>
      <translation>结束课堂</translation>
    </message>
    <message>
      <source>Stop the class before you change its lessons.</source>
      <translation>请先结束课堂，再更换课程。</translation>
    </message>
    <message>
      <source>Stop when the harms are known this closely; by default 20%</source>
      <translation>损害的估计达到此精度即停止，默认为 20%</translation>
    </message>
    <message>
      <source>Stop when within</source>
      <translation>精度达到</translation>
    </message>
    <message>
      <source>Stopped at the limit of %1, before every combination of %2 was tried.</source>
      <translation>已达到%1的上限，%2的组合还没有试完。</translation>
    </message>
    <message>
      <source>Stopped, and it was not needed.</source>
      <translation>多余的请求被拦下。</translation>
    </message>
    <message>
      <source>Stopped, though it was needed.</source>
      <translation>必要的请求被拦下。</translation>
    </message>
    <message>
      <source>Stopping the write does not undo a charge.</source>
      <translation>拦住写入并不能撤销扣款。</translation>
    </message>
    <message>
      <source>Stops the watchdog of this key.</source>
      <translation>停止这个键的看门狗。</translation>
    </message>
    <message>
      <source>Store</source>
      <translation>保存</translation>
    </message>
    <message>
      <source>Stores the message in the database, for the relay to publish.</source>
      <translation>把消息存入数据库，由中继发布。</translation>
    </message>
    <message>
      <source>Stores the value unless the key is there. True if it did, or else false and what is there.</source>
      <translation>键不存在时存入该值。成功返回 true，否则返回 false 和已有的值。</translation>
    </message>
    <message>
      <source>Stores the value. With no TTL it stays for ever.</source>
      <translation>存入该值。没有 TTL 就永久保留。</translation>
    </message>
    <message>
      <source>Stuck on</source>
      <translation>卡在</translation>
    </message>
    <message>
      <source>Subcommands</source>
      <translation>子命令</translation>
    </message>
    <message>
      <source>Swallow clicks for a fixed time, or until the last click has ended.</source>
      <translation>在固定时间内忽略点击，或一直忽略到上一次点击结束。</translation>
    </message>
    <message>
      <source>Sweep</source>
      <translation>扫描</translation>
    </message>
    <message>
      <source>Sweep charts</source>
      <translation>扫描图表</translation>
    </message>
    <message>
      <source>Sweeping</source>
      <translation>正在扫描</translation>
    </message>
    <message>
      <source>Switch language</source>
      <translation>切换语言</translation>
    </message>
    <message>
      <source>Switch views</source>
      <translation>切换视图</translation>
    </message>
    <message>
      <source>Switched off, a part keeps its settings.</source>
      <translation>关闭后，该部分的设置仍会保留。</translation>
    </message>
    <message>
      <source>TTL</source>
      <translation>TTL</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>表格</translation>
    </message>
    <message>
      <source>Tables and columns</source>
      <translation>表和列</translation>
    </message>
    <message>
      <source>Tail</source>
      <translation>长尾</translation>
    </message>
    <message>
      <source>Tail plot</source>
      <translation>长尾图</translation>
    </message>
    <message>
      <source>Take my answer from Explore</source>
      <translation>从“探索”取回答案</translation>
    </message>
    <message>
      <source>Take stock</source>
      <translation>扣减库存</translation>
    </message>
    <message>
      <source>Takes</source>
      <translation>处理耗时</translation>
    </message>
    <message>
      <source>Tell one intent's story in words</source>
      <translation>用文字讲述一个意图的经过</translation>
    </message>
    <message>
      <source>Text that is unique to this execution.</source>
      <translation>这次执行独有的文本。</translation>
    </message>
    <message>
      <source>Text that replaces the generated id, whatever the policy.</source>
      <translation>用这段文字代替生成的 ID，不受生成策略影响。</translation>
    </message>
    <message>
      <source>Texts are joined with two dots.</source>
      <translation>文本用两个点号连接。</translation>
    </message>
    <message>
      <source>That is not the cause.</source>
      <translation>原因不是这个。</translation>
    </message>
    <message>
      <source>That is not this class's code.</source>
      <translation>加入码不对。</translation>
    </message>
    <message>
      <source>That is not yet committed.</source>
      <translation>这一修改尚未提交。</translation>
    </message>
    <message>
      <source>That is not yours to do.</source>
      <translation>你无权执行这个操作。</translation>
    </message>
    <message>
      <source>That is one run, so the intervals assume that harms are independent.</source>
      <translation>这只是一次运行，因此区间假定各次损害相互独立。</translation>
    </message>
    <message>
      <source>That share has a goal already.</source>
      <translation>这个比例已经有目标了。</translation>
    </message>
    <message>
      <source>That would take about %1 intents for each value.</source>
      <translation>要判定的话，每个取值约需%1个意图。</translation>
    </message>
    <message>
      <source>The Idempotency-Key header: busy while the first run lasts, then its answer again.</source>
      <translation>即 Idempotency-Key 请求头：首次执行期间返回“处理中”，之后返回首次的结果。</translation>
    </message>
    <message>
      <source>The RPC hop</source>
      <translation>RPC 框架</translation>
    </message>
    <message>
      <source>The answer</source>
      <translation>结论</translation>
    </message>
    <message>
      <source>The answer is out, so the vote is closed.</source>
      <translation>答案已揭晓，投票结束。</translation>
    </message>
    <message>
      <source>The answer key</source>
      <translation>生成参考答案</translation>
    </message>
    <message>
      <source>The arrow keys select a point, and Enter shows an example.</source>
      <translation>用方向键选择一个点，按 Enter 查看示例。</translation>
    </message>
    <message>
      <source>The broker already has %1 under that id, so it confirms the publish and drops it.</source>
      <translation>消息队列里已有同一 ID 的%1，于是返回发送确认，并丢弃这一条。</translation>
    </message>
    <message>
      <source>The broker delivered the message again, because %1.</source>
      <translation>消息队列重投了这条消息，因为%1。</translation>
    </message>
    <message>
      <source>The broker knew the message's id, and dropped the repeat.</source>
      <translation>消息队列认出了消息 ID，丢弃了重复的那一条。</translation>
    </message>
    <message>
      <source>The broker stores %1 in partition %2, at offset %3.</source>
      <translation>消息队列把%1存入分区 %2，位点为 %3。</translation>
    </message>
    <message>
      <source>The broker stores %1.</source>
      <translation>消息队列保存了%1。</translation>
    </message>
    <message>
      <source>The business logic, which takes the time of "work" and changes nothing.</source>
      <translation>业务逻辑：耗时为 "work" 的设置，不改变任何东西。</translation>
    </message>
    <message>
      <source>The buyer</source>
      <translation>买家</translation>
    </message>
    <message>
      <source>The buyer clicked again.</source>
      <translation>买家又点了一次。</translation>
    </message>
    <message>
      <source>The buyer reloaded the page and submitted again.</source>
      <translation>买家刷新页面后再次提交。</translation>
    </message>
    <message>
      <source>The cache</source>
      <translation>缓存</translation>
    </message>
    <message>
      <source>The cache goes down, is wiped, or fails over.</source>
      <translation>缓存不可用、被清空，或发生主从切换。</translation>
    </message>
    <message>
      <source>The cache loses %2.</source>
      <translation>缓存丢失了 %2。</translation>
    </message>
    <message>
      <source>The call from %1 was rightly taken for a repeat by %2.</source>
      <translation>%2正确地认出%1的调用是重复的。</translation>
    </message>
    <message>
      <source>The caller was told success, but it was never done.</source>
      <translation>调用方被告知成功，实际上根本没做。</translation>
    </message>
    <message>
      <source>The caller's last try timed out, because %1.</source>
      <translation>调用方的最后一次尝试超时了，因为%1。</translation>
    </message>
    <message>
      <source>The calls of the cache, on a table of the database. They take part in transactions.</source>
      <translation>与缓存相同的调用，作用于数据库中的一张表。它们参与事务。</translation>
    </message>
    <message>
      <source>The case that stops most: %1 (%2).</source>
      <translation>卡住最多人的是：%1（%2 人）。</translation>
    </message>
    <message>
      <source>The chance of a second click.</source>
      <translation>发生第二次点击的概率。</translation>
    </message>
    <message>
      <source>The chance of an exception before the work.</source>
      <translation>业务处理之前抛出异常的概率。</translation>
    </message>
    <message>
      <source>The chance of standing still before the write, as in a long garbage collection.</source>
      <translation>写入之前发生停顿的概率，例如长时间的 GC。</translation>
    </message>
    <message>
      <source>The chance that a command is carried out but its reply is lost, so that it is sent again.</source>
      <translation>命令已执行但回复丢失，因而被重发的概率。</translation>
    </message>
    <message>
      <source>The chance that a consumer's acknowledgement is lost.</source>
      <translation>消费者的确认丢失的概率。</translation>
    </message>
    <message>
      <source>The chance that a request is lost behind the hop.</source>
      <translation>请求在这一跳下游丢失的概率。</translation>
    </message>
    <message>
      <source>The chance that a request never arrives.</source>
      <translation>请求没有送达的概率。</translation>
    </message>
    <message>
      <source>The chance that a request which arrives does so twice.</source>
      <translation>送达的请求再次到达的概率。</translation>
    </message>
    <message>
      <source>The chance that a response is lost behind the hop.</source>
      <translation>响应在这一跳下游丢失的概率。</translation>
    </message>
    <message>
      <source>The chance that a response never arrives, though the work was done.</source>
      <translation>业务已经完成，但响应没有送达的概率。</translation>
    </message>
    <message>
      <source>The chance that a user who heard no success opens a new page and clicks, one time.</source>
      <translation>用户没看到成功时，打开新页面再提交一次的概率。</translation>
    </message>
    <message>
      <source>The chance that an execution crashes, before any one of its steps, each as likely.</source>
      <translation>一次执行崩溃的概率。崩溃可能发生在任何一步之前，各步机会均等。</translation>
    </message>
    <message>
      <source>The chance that the broker's receipt for a publish is lost.</source>
      <translation>消息队列回给生产者的回执丢失的概率。</translation>
    </message>
    <message>
      <source>The chance that the provider refuses, so that nothing lands and the handler throws.</source>
      <translation>渠道拒绝调用的概率。此时效果不会生效，处理程序抛出异常。</translation>
    </message>
    <message>
      <source>The change of %1 to %2 is rolled back.</source>
      <translation>%1对 %2 的修改被回滚。</translation>
    </message>
    <message>
      <source>The changes that were found only move this harm.</source>
      <translation>找到的修改只是转移了这种损害。</translation>
    </message>
    <message>
      <source>The changes were not restored. The next launch can save their text.</source>
      <translation>更改未能恢复。下次启动时可以保存其文本。</translation>
    </message>
    <message>
      <source>The channel that holds %1 is closed, since another message on it timed out.</source>
      <translation>%1所在的信道因另一条消息超时而关闭。</translation>
    </message>
    <message>
      <source>The charge was made, and it cannot be rolled back.</source>
      <translation>款已经扣了，而且无法回滚。</translation>
    </message>
    <message>
      <source>The charts fill in as each value is done.</source>
      <translation>每算完一个取值，图表就会补上一点。</translation>
    </message>
    <message>
      <source>The class is full: it takes %1 attendees.</source>
      <translation>课堂已满：最多 %1 位学员。</translation>
    </message>
    <message>
      <source>The class is kept in %1. Attendees so far: %2.</source>
      <translation>课堂保存在 %1。目前有 %2 位学员。</translation>
    </message>
    <message>
      <source>The class: %1</source>
      <translation>全班：%1</translation>
    </message>
    <message>
      <source>The class: how to join, and the board</source>
      <translation>课堂：加入方式和看板</translation>
    </message>
    <message>
      <source>The client's link.</source>
      <translation>客户端的链路。</translation>
    </message>
    <message>
      <source>The code called functions too deeply and was stopped. The likely cause is one that calls itself without end.</source>
      <translation>代码的函数调用层次太深，已被停止。多半是某个函数无休止地调用自己。</translation>
    </message>
    <message>
      <source>The code decides that, with pcall.</source>
      <translation>这由代码通过 pcall 决定。</translation>
    </message>
    <message>
      <source>The code has stored too many keys and rows, and was stopped.</source>
      <translation>代码存入的键和行太多，已被停止。</translation>
    </message>
    <message>
      <source>The code has stored too much in keys and rows, and was stopped.</source>
      <translation>代码在键和行里存入的内容太多，已被停止。</translation>
    </message>
    <message>
      <source>The code made a text of more than %1 bytes and was stopped.</source>
      <translation>代码生成了超过 %1 字节的文本，已被停止。</translation>
    </message>
    <message>
      <source>The code ran for more than %1 instructions without a step, and was stopped. The likely cause is a loop that never ends.</source>
      <translation>代码运行了超过 %1 条指令而没有任何步骤，已被停止。多半是死循环。</translation>
    </message>
    <message>
      <source>The code ran for too long with no intent finishing, and was stopped. The likely cause is a loop that never ends.</source>
      <translation>代码运行太久而没有任何意图结束，已被停止。多半是死循环。</translation>
    </message>
    <message>
      <source>The code reads it as %1.</source>
      <translation>代码通过 %1 读取它。</translation>
    </message>
    <message>
      <source>The code used more than %1 MiB and was stopped. The likely cause is a table that grows without end.</source>
      <translation>代码使用了超过 %1 MiB 内存，已被停止。多半是某个表无休止地增长。</translation>
    </message>
    <message>
      <source>The code used more than %1 keys for one intent, and was stopped.</source>
      <translation>代码为一个意图使用了超过 %1 个键，已被停止。</translation>
    </message>
    <message>
      <source>The code, as Java or as Lua</source>
      <translation>查看 Java 或 Lua 代码</translation>
    </message>
    <message>
      <source>The columns of the index.</source>
      <translation>索引包含哪些列。</translation>
    </message>
    <message>
      <source>The comma in "%1" could mark decimals or thousands. Use a point for decimals, and nothing for thousands.</source>
      <translation>“%1”中的逗号既可能是小数点，也可能是千位分隔符。小数请用点号，不要加千位分隔符。</translation>
    </message>
    <message>
      <source>The committed offset moves past %1.</source>
      <translation>已提交的位点越过了%1。</translation>
    </message>
    <message>
      <source>The connection to %1 is reset.</source>
      <translation>通往%1的连接被重置。</translation>
    </message>
    <message>
      <source>The consumer marks each message, and skips one that is already marked.</source>
      <translation>消费者为每条消息占位，已被占位的消息直接跳过。</translation>
    </message>
    <message>
      <source>The consumer that holds %1 crashes before it has begun it.</source>
      <translation>持有%1的消费者还没开始处理它就崩溃了。</translation>
    </message>
    <message>
      <source>The course has no such page.</source>
      <translation>课程里没有这一页。</translation>
    </message>
    <message>
      <source>The data ends here</source>
      <translation>数据到此为止</translation>
    </message>
    <message>
      <source>The data is still right.</source>
      <translation>数据仍然正确。</translation>
    </message>
    <message>
      <source>The database</source>
      <translation>数据库</translation>
    </message>
    <message>
      <source>The database says otherwise.</source>
      <translation>数据库里不是这样。</translation>
    </message>
    <message>
      <source>The design was not added.</source>
      <translation>未能加入该设计。</translation>
    </message>
    <message>
      <source>The design, left alone.</source>
      <translation>不加任何干扰。</translation>
    </message>
    <message>
      <source>The designs could not be run.</source>
      <translation>这些设计无法运行。</translation>
    </message>
    <message>
      <source>The designs, compared</source>
      <translation>设计对比</translation>
    </message>
    <message>
      <source>The disk is full, or cannot be written</source>
      <translation>磁盘已满或无法写入</translation>
    </message>
    <message>
      <source>The distribution "%1" needs "%2".</source>
      <translation>分布“%1”需要“%2”。</translation>
    </message>
    <message>
      <source>The dot is the estimate, the bar its 95% interval, and the upright line the goal.</source>
      <translation>圆点是估计值，横条是它的 95% 区间，竖线是目标。</translation>
    </message>
    <message>
      <source>The effect that it protects.</source>
      <translation>这一层保护哪个效果。</translation>
    </message>
    <message>
      <source>The endings of a try that lead to another, at once.</source>
      <translation>哪些结果会触发立即重试。</translation>
    </message>
    <message>
      <source>The endings of a try that lead to another.</source>
      <translation>哪些结果会触发重试。</translation>
    </message>
    <message>
      <source>The estimate ends as soon as the harms are known closely enough.</source>
      <translation>各种损害的概率足够精确时，估计就会结束。</translation>
    </message>
    <message>
      <source>The estimate was cancelled. Press Run to start again.</source>
      <translation>估计已取消。点“运行”重新开始。</translation>
    </message>
    <message>
      <source>The example now ends:</source>
      <translation>该示例现在的结局：</translation>
    </message>
    <message>
      <source>The example now ends: %1.</source>
      <translation>该示例现在的结局：%1。</translation>
    </message>
    <message>
      <source>The exercise does not offer this setting.</source>
      <translation>这个练习不允许修改该设置。</translation>
    </message>
    <message>
      <source>The exercise's own</source>
      <translation>练习自带的</translation>
    </message>
    <message>
      <source>The file cannot be read: %1.</source>
      <translation>无法读取文件：%1。</translation>
    </message>
    <message>
      <source>The file does not say how many samples there were.</source>
      <translation>文件没有给出样本数。</translation>
    </message>
    <message>
      <source>The file has no method "%1".</source>
      <translation>文件里没有方法 "%1"。</translation>
    </message>
    <message>
      <source>The file has no open bucket that would count them.</source>
      <translation>文件里没有不设上界的桶来统计这些请求。</translation>
    </message>
    <message>
      <source>The file holds no numbers.</source>
      <translation>文件里没有数字。</translation>
    </message>
    <message>
      <source>The file's first rows</source>
      <translation>文件的前几行</translation>
    </message>
    <message>
      <source>The file's own unit seems to be %1, but it was read as %2.</source>
      <translation>文件本身的单位似乎是 %1，但实际按 %2 读取。</translation>
    </message>
    <message>
      <source>The files that were handed in</source>
      <translation>学员提交的文件</translation>
    </message>
    <message>
      <source>The first bucket is at 0, so "%1" may hold where each starts or where it ends. Put "lower" or "upper" before that name.</source>
      <translation>第一个桶位于 0，所以“%1”既可能是桶的下界，也可能是上界。请在该列名前加上“lower”或“upper”。</translation>
    </message>
    <message>
      <source>The first layer takes all the credit, so each is also judged by what happens without it. Click a bar to open an example.</source>
      <translation>功劳总是记在第一层头上，所以还要看去掉每一层会怎样。点击条形可打开示例。</translation>
    </message>
    <message>
      <source>The first layer takes the credit for what it catches, so each is also judged by the same run without it.</source>
      <translation>拦截的功劳总是记在第一层头上，所以还要去掉每一层，用同样的流量再运行一次来评判。</translation>
    </message>
    <message>
      <source>The first repair to try, for %1: %2.</source>
      <translation>针对“%1”，首选的修复：%2。</translation>
    </message>
    <message>
      <source>The first seed, in place of the exercise's own</source>
      <translation>起始种子，代替练习自带的</translation>
    </message>
    <message>
      <source>The folder cannot be read: %1.</source>
      <translation>无法读取文件夹：%1。</translation>
    </message>
    <message>
      <source>The full cache evicts %2.</source>
      <translation>缓存已满，淘汰了 %2。</translation>
    </message>
    <message>
      <source>The full cache refuses to store %2.</source>
      <translation>缓存已满，拒绝保存%2。</translation>
    </message>
    <message>
      <source>The gateway</source>
      <translation>网关</translation>
    </message>
    <message>
      <source>The goal "%1" asks for harm, so the range is where that harm occurs. Change the goal to tune it away.</source>
      <translation>目标“%1”要求出现损害，所以给出的是发生该损害的范围。要通过调参消除它，请修改目标。</translation>
    </message>
    <message>
      <source>The goal "%1" is %2.</source>
      <translation>目标“%1”：%2。</translation>
    </message>
    <message>
      <source>The goals are met in %1 of %2 cells.</source>
      <translation>%2 个组合中有 %1 个达标。</translation>
    </message>
    <message>
      <source>The handler behind the broker.</source>
      <translation>消息队列下游的处理程序。</translation>
    </message>
    <message>
      <source>The handler in Lua, in place of its steps and layers. A "file" in place of this reads it from beside the scenario.</source>
      <translation>用 Lua 写的处理程序，取代它的步骤和防护层。改用 "file" 则从场景旁边的文件读取。</translation>
    </message>
    <message>
      <source>The handler's code takes its place.</source>
      <translation>处理程序的代码取代了它。</translation>
    </message>
    <message>
      <source>The handler. All but the steps, the workers and the noticing of a crash holds for a consumer too.</source>
      <translation>处理程序。除步骤、工作线程和崩溃感知时间外，其余设置也适用于消费者。</translation>
    </message>
    <message>
      <source>The harm between incidents is also from %1 weighted intents.</source>
      <translation>两次事故之间的损害还参考了 %1 个加权的意图。</translation>
    </message>
    <message>
      <source>The harm comes back when %1.</source>
      <translation>损害仍会出现，条件：%1。</translation>
    </message>
    <message>
      <source>The harm does not come back with up to %1 faults.</source>
      <translation>至多 %1 个故障时，损害不会重现。</translation>
    </message>
    <message>
      <source>The harms that exit with 1; by default lost, duplicated, partial and stale</source>
      <translation>哪些损害使退出码为 1，默认为 lost、duplicated、partial 和 stale</translation>
    </message>
    <message>
      <source>The history keeps the run in Explore or the sweep in Tune. Open an example in Explore to keep it.</source>
      <translation>历史记录只保存“探索”中的运行或“调参”中的扫描。请先在“探索”中打开示例，再保存。</translation>
    </message>
    <message>
      <source>The history was not changed.</source>
      <translation>历史记录未改动。</translation>
    </message>
    <message>
      <source>The instructor has not revealed this yet.</source>
      <translation>讲师还没有揭晓。</translation>
    </message>
    <message>
      <source>The instructor sees your name and your answers. The traffic is not encrypted.</source>
      <translation>讲师能看到你的名字和答案。传输没有加密。</translation>
    </message>
    <message>
      <source>The instructor's program cannot be reached.</source>
      <translation>连不上讲师的程序。</translation>
    </message>
    <message>
      <source>The instructor's program cannot be reached. Trying again…</source>
      <translation>连不上讲师的程序，正在重试…</translation>
    </message>
    <message>
      <source>The intent that it strikes.</source>
      <translation>发生在哪个意图上。</translation>
    </message>
    <message>
      <source>The job fired on more than one instance.</source>
      <translation>任务在不止一个实例上触发了。</translation>
    </message>
    <message>
      <source>The kept sweeps are left out: %1</source>
      <translation>未包含保留的扫描：%1</translation>
    </message>
    <message>
      <source>The language of text for people</source>
      <translation>提示文字的语言</translation>
    </message>
    <message>
      <source>The language of text for people; by default the system's</source>
      <translation>提示文字的语言，默认跟随系统</translation>
    </message>
    <message>
      <source>The last class is now in %1.</source>
      <translation>上一个课堂已存档到 %1。</translation>
    </message>
    <message>
      <source>The last two percentiles are equal, so nothing takes over %1. If a timeout or rounding made them so, the real tail is longer.</source>
      <translation>最后两个分位数相等，所以不会有耗时超过 %1 的请求。如果这是超时或取整造成的，真实的长尾会更长。</translation>
    </message>
    <message>
      <source>The length of a delay, pause or slow work, or the time until a duplicate.</source>
      <translation>延迟、停顿或慢处理的时长，或副本晚到多久。</translation>
    </message>
    <message>
      <source>The likeliest ways to harm</source>
      <translation>最可能造成损害的途径</translation>
    </message>
    <message>
      <source>The likely cause is the burst, which starts every intent at once.</source>
      <translation>可能是因为所有意图同时到达。</translation>
    </message>
    <message>
      <source>The lines have too many different fields. Keep only those that you need.</source>
      <translation>各行的字段种类太多，请只保留需要的字段。</translation>
    </message>
    <message>
      <source>The link or step where it strikes.</source>
      <translation>发生在哪条链路或哪个步骤。</translation>
    </message>
    <message>
      <source>The lock expires after this long, even under its holder.</source>
      <translation>锁在这么久之后过期，即使持有者还在运行。</translation>
    </message>
    <message>
      <source>The log does not name its times, so the longest on each line is taken. That is $request_time, if the log has it.</source>
      <translation>日志没有标明各个耗时的名称，因此取每行中最长的一个。如果日志中有 $request_time，取到的就是它。</translation>
    </message>
    <message>
      <source>The longest wait. A fixed backoff is not capped.</source>
      <translation>最长的等待时间。固定退避不受此限。</translation>
    </message>
    <message>
      <source>The mark in "%1" could be for decimals or thousands. Save the column with no mark for thousands.</source>
      <translation>“%1”中的符号既可能是小数点，也可能是千位分隔符。请去掉这一列的千位分隔符后重新保存。</translation>
    </message>
    <message>
      <source>The mean rate of arrivals.</source>
      <translation>平均到达速率。</translation>
    </message>
    <message>
      <source>The memory that one key takes.</source>
      <translation>一个键占用的内存。</translation>
    </message>
    <message>
      <source>The message had been acknowledged before the work, so it never came again.</source>
      <translation>消息在业务处理之前就已确认，所以再也没有重投。</translation>
    </message>
    <message>
      <source>The moment that a map or a slide shows, since the first click</source>
      <translation>系统图或幻灯片展示的时刻，从首次点击算起</translation>
    </message>
    <message>
      <source>The most faults in one run; by default 2</source>
      <translation>单次运行最多几个故障，默认为 2</translation>
    </message>
    <message>
      <source>The most messages that one poll of a partition brings.</source>
      <translation>从一个分区一次最多拉取几条消息。</translation>
    </message>
    <message>
      <source>The most requests that one click sends, the first included.</source>
      <translation>一次点击最多发出几个请求，含第一个。</translation>
    </message>
    <message>
      <source>The most requests that the hop sends for each one that it receives.</source>
      <translation>这一跳每收到一个请求，最多向下游发出几个。</translation>
    </message>
    <message>
      <source>The network delivered the %1 twice.</source>
      <translation>网络把%1送达了两次。</translation>
    </message>
    <message>
      <source>The network makes a copy of the %1.</source>
      <translation>网络把%1复制了一份。</translation>
    </message>
    <message>
      <source>The number %1 is too large.</source>
      <translation>数字 %1 太大。</translation>
    </message>
    <message>
      <source>The numbers in "%1" are not like those that %2 writes. Say which unit they are in.</source>
      <translation>“%1”中的数字不像是 %2 写出的。请指明它们的单位。</translation>
    </message>
    <message>
      <source>The odds of each way to harm</source>
      <translation>每条损害途径的概率</translation>
    </message>
    <message>
      <source>The one intent was harmed.</source>
      <translation>唯一的意图受损。</translation>
    </message>
    <message>
      <source>The one intent was not harmed.</source>
      <translation>唯一的意图未受损。</translation>
    </message>
    <message>
      <source>The one-time token of the page, or nil. With [token] on, the cache has "token:" .. req.token, which holds the user.</source>
      <translation>页面的一次性 Token，或 nil。启用 [token] 时，缓存里有 "token:" .. req.token，其值是用户。</translation>
    </message>
    <message>
      <source>The order comes out right, but the case misses another goal.</source>
      <translation>订单本身没有问题，但这个用例还有别的目标没达到。</translation>
    </message>
    <message>
      <source>The order had been cancelled.</source>
      <translation>订单此前已取消。</translation>
    </message>
    <message>
      <source>The page ignores a repeated click. It knows nothing of retries or other pages.</source>
      <translation>页面忽略重复点击。它管不到重试，也管不到其他页面。</translation>
    </message>
    <message>
      <source>The parameter cannot be added.</source>
      <translation>无法添加该参数。</translation>
    </message>
    <message>
      <source>The payment provider charges each request id once.</source>
      <translation>支付渠道对每个请求 ID 只扣款一次。</translation>
    </message>
    <message>
      <source>The percentiles in this history cover only the last few seconds. Use the _stats.csv file of the same run.</source>
      <translation>这份历史记录中的百分位只涵盖最后几秒。请改用同一次运行的 _stats.csv 文件。</translation>
    </message>
    <message>
      <source>The percentiles on line %1.</source>
      <translation>取自第 %1 行的分位数。</translation>
    </message>
    <message>
      <source>The pinned run has run_id 1, and the present one 2.</source>
      <translation>固定的那次运行 run_id 为 1，当前这次为 2。</translation>
    </message>
    <message>
      <source>The present scenario has no results: %1</source>
      <translation>当前场景没有结果：%1</translation>
    </message>
    <message>
      <source>The present scenario has not run to its end.</source>
      <translation>当前场景尚未运行完毕。</translation>
    </message>
    <message>
      <source>The primary</source>
      <translation>主库</translation>
    </message>
    <message>
      <source>The provider refuses “%2” of %1, which throws.</source>
      <translation>渠道拒绝了%1的“%2”，该步骤抛出异常。</translation>
    </message>
    <message>
      <source>The provider's own time for a call. The effect lands at its end.</source>
      <translation>渠道自身处理一次调用的时间。效果在处理结束时生效。</translation>
    </message>
    <message>
      <source>The publisher</source>
      <translation>生产者</translation>
    </message>
    <message>
      <source>The query failed: %1.</source>
      <translation>查询失败：%1。</translation>
    </message>
    <message>
      <source>The query was stopped.</source>
      <translation>查询已停止。</translation>
    </message>
    <message>
      <source>The relay</source>
      <translation>中继</translation>
    </message>
    <message>
      <source>The relay that publishes what an outbox step has stored.</source>
      <translation>负责把 outbox 步骤存下的消息发送出去的中继。</translation>
    </message>
    <message>
      <source>The replica falls further behind.</source>
      <translation>从库比平时落后得更多。</translation>
    </message>
    <message>
      <source>The reply is lost.</source>
      <translation>回复丢失。</translation>
    </message>
    <message>
      <source>The report and the table sweep_ranges list them all.</source>
      <translation>完整列表见报告和 sweep_ranges 表。</translation>
    </message>
    <message>
      <source>The request id, or nil if the client sends none.</source>
      <translation>请求 ID；客户端不发送时为 nil。</translation>
    </message>
    <message>
      <source>The request is not understood.</source>
      <translation>无法理解这个请求。</translation>
    </message>
    <message>
      <source>The request should be refused, as when it reuses an id with another body.</source>
      <translation>这个请求应当被拒绝，例如它用同一个 ID 发来了不同的内容。</translation>
    </message>
    <message>
      <source>The request was the caller's mistake.</source>
      <translation>这个请求是调用方发错的。</translation>
    </message>
    <message>
      <source>The rest is too long for Mermaid.</source>
      <translation>其余部分超出了 Mermaid 的长度上限。</translation>
    </message>
    <message>
      <source>The rest of this report is about the design after the change.</source>
      <translation>本报告的其余部分针对修改后的设计。</translation>
    </message>
    <message>
      <source>The results can only be read. Use SELECT.</source>
      <translation>结果是只读的，请使用 SELECT。</translation>
    </message>
    <message>
      <source>The results could not be written to standard output.</source>
      <translation>无法把结果写到标准输出。</translation>
    </message>
    <message>
      <source>The room, at %1</source>
      <translation>全场，地址 %1</translation>
    </message>
    <message>
      <source>The row was still unmarked at the relay's next look, because %1.</source>
      <translation>中继下一次轮询时，该行仍未标记，因为%1。</translation>
    </message>
    <message>
      <source>The row, or nil. It does not see what others have yet to commit.</source>
      <translation>这一行，或 nil。看不到别人尚未提交的内容。</translation>
    </message>
    <message>
      <source>The rows are evenly spaced in time. If each is an average or a percentile, as on a dashboard, this fit is wrong: export single requests or a histogram.</source>
      <translation>各行的时间间隔相等。如果每行是平均值或分位数（监控面板通常如此），这次拟合就是错的：请导出逐个请求的记录或直方图。</translation>
    </message>
    <message>
      <source>The run answers %1; the lesson says %2.</source>
      <translation>运行结果是 %1，课程里写的是 %2。</translation>
    </message>
    <message>
      <source>The run passed %1 (%2) and was stopped.</source>
      <translation>运行超过了 %1（%2），已停止。</translation>
    </message>
    <message>
      <source>The run passed a limit.</source>
      <translation>运行超过了上限。</translation>
    </message>
    <message>
      <source>The run ran out of memory. Use fewer intents, or lower the [limits].</source>
      <translation>运行耗尽了内存。请减少意图数，或调低 [limits]。</translation>
    </message>
    <message>
      <source>The run says: %1</source>
      <translation>运行结果：%1</translation>
    </message>
    <message>
      <source>The run to compare with cannot be shown: %1</source>
      <translation>无法显示用于对比的运行：%1</translation>
    </message>
    <message>
      <source>The run was cancelled.</source>
      <translation>运行已取消。</translation>
    </message>
    <message>
      <source>The same</source>
      <translation>不变</translation>
    </message>
    <message>
      <source>The same calls, which return DOWN in place of throwing.</source>
      <translation>同样的调用，但返回 DOWN 而不抛出异常。</translation>
    </message>
    <message>
      <source>The same seed gives the same run.</source>
      <translation>种子相同，运行结果就相同。</translation>
    </message>
    <message>
      <source>The same transaction</source>
      <translation>同一事务</translation>
    </message>
    <message>
      <source>The same user really does want the same item again.</source>
      <translation>同一用户确实想再买一次同一件商品。</translation>
    </message>
    <message>
      <source>The samples end sooner than this tail does, as when a timeout cuts them off. So the fit errs on the slow side.</source>
      <translation>样本比这种长尾结束得早，像是被超时截断了。所以拟合结果偏慢。</translation>
    </message>
    <message>
      <source>The scenario was not opened.</source>
      <translation>未能打开场景。</translation>
    </message>
    <message>
      <source>The scenario was not saved.</source>
      <translation>未能保存场景。</translation>
    </message>
    <message>
      <source>The schedule takes its place.</source>
      <translation>这一项已被重试时间表取代。</translation>
    </message>
    <message>
      <source>The scheduler</source>
      <translation>调度器</translation>
    </message>
    <message>
      <source>The search could not finish.</source>
      <translation>搜索未能完成。</translation>
    </message>
    <message>
      <source>The search has about %1 runs, which take some %2 here.</source>
      <translation>这次搜索约有 %1 次运行，在本机上大约需要 %2。</translation>
    </message>
    <message>
      <source>The second scenario; by default FILE again</source>
      <translation>第二个场景，默认仍是 FILE</translation>
    </message>
    <message>
      <source>The seed was %1.</source>
      <translation>种子为 %1。</translation>
    </message>
    <message>
      <source>The selected point</source>
      <translation>选中的点</translation>
    </message>
    <message>
      <source>The service answered “success”, but no consumer ever wrote.</source>
      <translation>服务返回了“成功”，但始终没有消费者写入。</translation>
    </message>
    <message>
      <source>The service has no "outbox" step.</source>
      <translation>服务没有 "outbox" 步骤。</translation>
    </message>
    <message>
      <source>The service publishes a message and answers success. A consumer does the business.</source>
      <translation>服务发出消息后即返回成功，业务由消费者处理。</translation>
    </message>
    <message>
      <source>The slowest answers</source>
      <translation>最慢的响应</translation>
    </message>
    <message>
      <source>The starting point passes, so there is nothing to do.</source>
      <translation>初始状态就能通过，这道练习无事可做。</translation>
    </message>
    <message>
      <source>The state of the order beforehand. A cancelled one needs no effect.</source>
      <translation>订单事先的状态。已取消的订单不应产生任何效果。</translation>
    </message>
    <message>
      <source>The status of the order: "unpaid", "paid" or "cancelled".</source>
      <translation>订单的状态："unpaid"、"paid" 或 "cancelled"。</translation>
    </message>
    <message>
      <source>The step</source>
      <translation>当前步骤</translation>
    </message>
    <message>
      <source>The sweep could not finish.</source>
      <translation>扫描未能完成。</translation>
    </message>
    <message>
      <source>The sweep of %1</source>
      <translation>对 %1 的扫描</translation>
    </message>
    <message>
      <source>The sweep of %1 could not run: %2</source>
      <translation>对 %1 的扫描无法运行：%2</translation>
    </message>
    <message>
      <source>The sweep shows that it meets them under both tails with %1.</source>
      <translation>扫描表明，取 %1 时在两种尾分布下都能达标。</translation>
    </message>
    <message>
      <source>The sweep shows that it meets them with %1.</source>
      <translation>扫描表明，取 %1 时可以达标。</translation>
    </message>
    <message>
      <source>The sweep that is saved with the scenario. A single run ignores it.</source>
      <translation>随场景保存的参数扫描。单次运行会忽略它。</translation>
    </message>
    <message>
      <source>The sweep was cancelled, so there is no answer yet.</source>
      <translation>扫描已取消，还没有结论。</translation>
    </message>
    <message>
      <source>The system, and what each layer did in one run</source>
      <translation>系统结构，以及每一层在一次运行中的表现</translation>
    </message>
    <message>
      <source>The table has no name.</source>
      <translation>表没有名字。</translation>
    </message>
    <message>
      <source>The table stops before the percentile 1.0, so the file is cut short.</source>
      <translation>表格没到 1.0 分位就结束了，说明文件不完整。</translation>
    </message>
    <message>
      <source>The time between one instance firing and the next.</source>
      <translation>相邻两个实例触发的时间差。</translation>
    </message>
    <message>
      <source>The time ran out first.</source>
      <translation>还没达到精度，时间就用完了。</translation>
    </message>
    <message>
      <source>The time ran out first. --seconds gives it more.</source>
      <translation>还没达到精度，时间就用完了。可用 --seconds 延长。</translation>
    </message>
    <message>
      <source>The time, as a duration since the run began.</source>
      <translation>当前时间，即运行开始以来的时长。</translation>
    </message>
    <message>
      <source>The token was another user's.</source>
      <translation>这个 Token 是其他用户的。</translation>
    </message>
    <message>
      <source>The trace of ticket %1 gives cause = "%2" and order = %3.</source>
      <translation>工单 %1 的运行记录给出 cause = "%2"，order = %3。</translation>
    </message>
    <message>
      <source>The traffic is not encrypted.</source>
      <translation>传输没有加密。</translation>
    </message>
    <message>
      <source>The traffic is not encrypted. Ctrl+C stops the class.</source>
      <translation>传输没有加密。按 Ctrl+C 结束课堂。</translation>
    </message>
    <message>
      <source>The trouble began when %1.</source>
      <translation>起因是%1。</translation>
    </message>
    <message>
      <source>The uncommitted ack of %1 dies with its consumer.</source>
      <translation>%1的确认尚未提交，随消费者一起丢失。</translation>
    </message>
    <message>
      <source>The unit "m" could be "min" or "ms". Say which.</source>
      <translation>单位“m”既可能是“min”，也可能是“ms”，请写明。</translation>
    </message>
    <message>
      <source>The user clicks again on the same page.</source>
      <translation>用户在同一页面上又点了一次。</translation>
    </message>
    <message>
      <source>The user opens a new page and clicks there.</source>
      <translation>用户打开新页面，再点一次。</translation>
    </message>
    <message>
      <source>The value %1 is given twice.</source>
      <translation>取值 %1 出现了两次。</translation>
    </message>
    <message>
      <source>The value is nil.</source>
      <translation>值是 nil。</translation>
    </message>
    <message>
      <source>The value, or nil.</source>
      <translation>键的值，或 nil。</translation>
    </message>
    <message>
      <source>The values of [param].</source>
      <translation>[param] 中的值。</translation>
    </message>
    <message>
      <source>The version of the stock, which each write raises.</source>
      <translation>库存的版本号，每次写入都会增加。</translation>
    </message>
    <message>
      <source>The wait before the first retry.</source>
      <translation>首次重试之前的等待时间。</translation>
    </message>
    <message>
      <source>The waits between tries, as a webhook's sender has them. They take the place of the tries and the backoff.</source>
      <translation>各次尝试之间的等待时间，类似 Webhook 发送方的重试策略。设置后取代尝试次数和退避。</translation>
    </message>
    <message>
      <source>The whole course</source>
      <translation>完整课程</translation>
    </message>
    <message>
      <source>The window needs a display, and there is none. "idemsim --help" lists the commands that do not.</source>
      <translation>窗口需要图形显示环境，但当前没有。“idemsim --help”列出了不需要它的命令。</translation>
    </message>
    <message>
      <source>The work or a provider takes long, or a handler stands still before a step.</source>
      <translation>业务处理或渠道很慢，或处理程序在某一步之前停顿。</translation>
    </message>
    <message>
      <source>The worst is intent %1. "idemsim explain" tells its story.</source>
      <translation>最糟的是意图 %1。用“idemsim explain”可以查看经过。</translation>
    </message>
    <message>
      <source>The worst that one fault of each kind can do, from %1 runs.</source>
      <translation>每类故障单独发生时的最坏结局，共运行 %1 次。</translation>
    </message>
    <message>
      <source>The worst timeline: intent %1</source>
      <translation>最糟的时间线：意图 %1</translation>
    </message>
    <message>
      <source>The write changes only an unpaid order.</source>
      <translation>写入只修改未支付的订单。</translation>
    </message>
    <message>
      <source>The write fails if its key is taken. It cannot undo a charge made before it.</source>
      <translation>键已存在时写入失败。它无法撤销此前的扣款。</translation>
    </message>
    <message>
      <source>The write of %1 is rolled back.</source>
      <translation>%1的写入被回滚。</translation>
    </message>
    <message>
      <source>The write that the intent is for. False if a condition, such as a unique key, stops it. row = key stores a row with no check, and table names the row's table.</source>
      <translation>意图要完成的那次写入。被唯一键等条件挡住时返回 false。row = key 不做检查直接存一行；table 指定这一行所在的表。</translation>
    </message>
    <message>
      <source>The write was made, but not the charge.</source>
      <translation>写入完成了，却没有扣款。</translation>
    </message>
    <message>
      <source>Then, with idemsim %1:</source>
      <translation>然后用 idemsim %1 运行：</translation>
    </message>
    <message>
      <source>There are no goals yet. Add some to get a range.</source>
      <translation>还没有目标。添加目标后才能给出范围。</translation>
    </message>
    <message>
      <source>There are no odds, since another seed passed a limit: %1</source>
      <translation>没有概率，因为另一个种子超出了限制：%1</translation>
    </message>
    <message>
      <source>There are no odds, since nothing is left to chance. Give the scenario your losses and latencies to get them.</source>
      <translation>没有概率，因为没有任何随机因素。在场景中填入你的丢失率和延迟即可得到。</translation>
    </message>
    <message>
      <source>There are no results yet.</source>
      <translation>还没有结果。</translation>
    </message>
    <message>
      <source>There are none yet. These are a sensible start:</source>
      <translation>还没有目标。可以从这些开始：</translation>
    </message>
    <message>
      <source>There are percentiles of several endpoints or periods, and percentiles cannot be added up. Pick one, as COLUMN=VALUE, or export a histogram of the whole period.</source>
      <translation>这里有多个接口或多个时段的分位数，而分位数不能相加。请用 COLUMN=VALUE 选定一个，或导出整个时段的直方图。</translation>
    </message>
    <message>
      <source>There is no [%1]. Set its "%2" first, which adds it.</source>
      <translation>[%1] 不存在。请先设置它的“%2”，这样就会添加它。</translation>
    </message>
    <message>
      <source>There is no file "%1" beside the scenario.</source>
      <translation>场景旁边没有文件“%1”。</translation>
    </message>
    <message>
      <source>There is no such choice.</source>
      <translation>没有这个选项。</translation>
    </message>
    <message>
      <source>There is no such node: service.nodes is %1.</source>
      <translation>没有这个节点：service.nodes 为 %1。</translation>
    </message>
    <message>
      <source>There is no such question.</source>
      <translation>没有这道题。</translation>
    </message>
    <message>
      <source>There is nothing to vary. Name a setting and its values, as in lock.ttl=1s,5s,30s, with --vary or as vary under [sweep].</source>
      <translation>没有可扫描的设置。请用 --vary 或 [sweep] 下的 vary 给出设置及其取值，如 lock.ttl=1s,5s,30s。</translation>
    </message>
    <message>
      <source>These are different intents: %1 before, and %2 after.</source>
      <translation>这是两个不同的意图：之前是 %1，之后是 %2。</translation>
    </message>
    <message>
      <source>These are the counts of one run. A zero shows only that it did not happen in this run.</source>
      <translation>这是单次运行的计数。0 只说明这一次没有发生。</translation>
    </message>
    <message>
      <source>These are the first %1 rows. Export the tables to get more.</source>
      <translation>仅显示前 %1 行。如需更多，请导出数据表。</translation>
    </message>
    <message>
      <source>These counts should be cumulative, but they fall.</source>
      <translation>这些计数应是累计值，却出现了下降。</translation>
    </message>
    <message>
      <source>These follow from [expect]. Edits are saved as [goals].</source>
      <translation>这些目标由 [expect] 得出。修改会存入 [goals]。</translation>
    </message>
    <message>
      <source>These metrics hold no distribution. Export a histogram's _bucket lines; a sum and a count give only the mean.</source>
      <translation>这些指标不含分布信息。请导出直方图的 _bucket 行；只有 sum 和 count 的话，只能算出均值。</translation>
    </message>
    <message>
      <source>These results are old. Press Run for new ones.</source>
      <translation>结果已过时，请点击“运行”更新。</translation>
    </message>
    <message>
      <source>These results are old: they are from before the last change.</source>
      <translation>结果已过时：它们来自上一次修改之前。</translation>
    </message>
    <message>
      <source>Things pending</source>
      <translation>待处理项数</translation>
    </message>
    <message>
      <source>This bucket's line is cut short or malformed.</source>
      <translation>这个桶所在的行不完整或格式有误。</translation>
    </message>
    <message>
      <source>This case has no timeline.</source>
      <translation>这个用例没有时间线。</translation>
    </message>
    <message>
      <source>This class was run by a newer idemsim.</source>
      <translation>这个课堂是用更新版本的 idemsim 开的。</translation>
    </message>
    <message>
      <source>This class was taught from %1. Open those, or start a new class.</source>
      <translation>这个课堂用的课程是 %1。请打开该课程，或者新开课堂。</translation>
    </message>
    <message>
      <source>This comes of what happened at %1: %2</source>
      <translation>起因是 %1 发生的事：%2</translation>
    </message>
    <message>
      <source>This computer's address in the room; by default 127.0.0.1, which only it can reach</source>
      <translation>本机在现场网络中的地址；默认 127.0.0.1，只有本机能访问</translation>
    </message>
    <message>
      <source>This course has no exercises.</source>
      <translation>这套课程没有练习。</translation>
    </message>
    <message>
      <source>This course has no paths.</source>
      <translation>这门课程没有定义路线。</translation>
    </message>
    <message>
      <source>This database is not a history of idemsim.</source>
      <translation>这个数据库不是 idemsim 的历史记录。</translation>
    </message>
    <message>
      <source>This delay is fixed, so it has no "%1". Give it whole, as in { dist = "lognormal", p50 = "80ms", p99 = "900ms" }.</source>
      <translation>这个延迟是固定值，没有“%1”。请完整给出，如 { dist = "lognormal", p50 = "80ms", p99 = "900ms" }。</translation>
    </message>
    <message>
      <source>This design</source>
      <translation>当前设计</translation>
    </message>
    <message>
      <source>This design does not meet its goals. Missed: %1.</source>
      <translation>这个设计没有达到目标。未达标：%1。</translation>
    </message>
    <message>
      <source>This design has no goals, so it is not judged.</source>
      <translation>这个设计没有目标，因此不作评判。</translation>
    </message>
    <message>
      <source>This design is not shown to meet its goals. Undecided: %1.</source>
      <translation>尚不能证明这个设计达到了目标。未定：%1。</translation>
    </message>
    <message>
      <source>This design meets its goals in the one run that is scripted.</source>
      <translation>在脚本规定的这一次运行中，这个设计达到了目标。</translation>
    </message>
    <message>
      <source>This design meets its goals, if its delays have the tails that it assumes.</source>
      <translation>如果延迟的尾分布符合假定，这个设计就达到了目标。</translation>
    </message>
    <message>
      <source>This design meets its goals.</source>
      <translation>这个设计达到了目标。</translation>
    </message>
    <message>
      <source>This duration is too long.</source>
      <translation>这个时长太长了。</translation>
    </message>
    <message>
      <source>This entry cannot be opened.</source>
      <translation>无法打开这条记录。</translation>
    </message>
    <message>
      <source>This fault never fired: intent %1 did not reach "%2" that often.</source>
      <translation>这个故障没有触发：意图 %1 经过“%2”的次数不够。</translation>
    </message>
    <message>
      <source>This file holds no distribution.</source>
      <translation>这个文件不含分布信息。</translation>
    </message>
    <message>
      <source>This file is compressed. Unpack it first.</source>
      <translation>这是压缩文件。请先解压。</translation>
    </message>
    <message>
      <source>This file needs a browser from 2023 or later.</source>
      <translation>这个文件需要 2023 年或更新的浏览器。</translation>
    </message>
    <message>
      <source>This folder holds no files to mark.</source>
      <translation>这个文件夹里没有可批改的文件。</translation>
    </message>
    <message>
      <source>This goes only with ask = "harmed".</source>
      <translation>此项只能与 ask = "harmed" 一起使用。</translation>
    </message>
    <message>
      <source>This history comes from a newer version of idemsim.</source>
      <translation>这份历史记录来自更新版本的 idemsim。</translation>
    </message>
    <message>
      <source>This history file is damaged.</source>
      <translation>历史记录文件已损坏。</translation>
    </message>
    <message>
      <source>This incident struck nothing: the run is the same without it.</source>
      <translation>这个事故没有造成任何影响：去掉它，运行结果也一样。</translation>
    </message>
    <message>
      <source>This is a whole round trip. Use it for `work` or `takes`; a `latency` is one way, and would count it twice.</source>
      <translation>这是完整的往返时间，请用于 `work` 或 `takes`；`latency` 是单程延迟，用在那里会算两遍。</translation>
    </message>
    <message>
      <source>This is an answer to "%1", not to "%2".</source>
      <translation>这是“%1”的答案，不是“%2”的。</translation>
    </message>
    <message>
      <source>This is given twice, in different spellings.</source>
      <translation>这一项以不同的写法出现了两次。</translation>
    </message>
    <message>
      <source>This is not UTF-8 text. Save it again as UTF-8.</source>
      <translation>这不是 UTF-8 文本，请另存为 UTF-8。</translation>
    </message>
    <message>
      <source>This is not a class's file, or it is damaged.</source>
      <translation>这不是课堂文件，或者文件已损坏。</translation>
    </message>
    <message>
      <source>This is not an ordinary file.</source>
      <translation>这不是普通文件。</translation>
    </message>
    <message>
      <source>This is not valid TOML (%1).</source>
      <translation>这不是合法的 TOML（%1）。</translation>
    </message>
    <message>
      <source>This is too long.</source>
      <translation>内容太长了。</translation>
    </message>
    <message>
      <source>This kind ignores it.</source>
      <translation>该类型会忽略这一项。</translation>
    </message>
    <message>
      <source>This kind of fault has nowhere to strike this design.</source>
      <translation>这个设计里没有可发生此类故障的位置。</translation>
    </message>
    <message>
      <source>This line holds a no-break or full-width space. Use a plain one.</source>
      <translation>这一行含有不换行空格或全角空格，请改用普通空格。</translation>
    </message>
    <message>
      <source>This line is not in the format of those above it.</source>
      <translation>这一行的格式与前面各行不同。</translation>
    </message>
    <message>
      <source>This list</source>
      <translation>本列表</translation>
    </message>
    <message>
      <source>This moment as a slide, in PNG</source>
      <translation>当前时刻的幻灯片（PNG）</translation>
    </message>
    <message>
      <source>This moment as a slide, in SVG</source>
      <translation>当前时刻的幻灯片（SVG）</translation>
    </message>
    <message>
      <source>This only moves the harm: it comes back when %1.</source>
      <translation>这只是转移了损害，它仍会出现，条件：%1。</translation>
    </message>
    <message>
      <source>This page is about the design after the change.</source>
      <translation>本页讲的是修改之后的设计。</translation>
    </message>
    <message>
      <source>This row has more cells than the header, so "%1" may be the wrong one. Put quotes around a cell that holds the separator.</source>
      <translation>这一行的单元格比表头多，“%1”可能取错了列。含有分隔符的单元格请加引号。</translation>
    </message>
    <message>
      <source>This scenario is in no folder, so it can name no file. Give its "code".</source>
      <translation>这个场景不在任何文件夹里，所以不能引用文件。请给出它的 "code"。</translation>
    </message>
    <message>
      <source>This search looks only for a duplicate, a loss or a stale value.</source>
      <translation>这项搜索只找重复、丢失和旧值覆盖。</translation>
    </message>
    <message>
      <source>This sweep may take a while. Choose what to vary, then press Run.</source>
      <translation>这次扫描可能比较耗时。选好要变动的设置后，按“运行”。</translation>
    </message>
    <message>
      <source>Those in bold differ from the default. The others are assumptions too.</source>
      <translation>粗体的与默认值不同。其余的同样是假设。</translation>
    </message>
    <message>
      <source>Those who go alone can reveal</source>
      <translation>允许自学的学员自己揭晓</translation>
    </message>
    <message>
      <source>Threads; by default one for each core</source>
      <translation>线程数，默认每个核一个</translation>
    </message>
    <message>
      <source>Throw in place of “%1”</source>
      <translation>在“%1”处抛出异常</translation>
    </message>
    <message>
      <source>Throws an exception unless the condition holds.</source>
      <translation>条件不成立时抛出异常。</translation>
    </message>
    <message>
      <source>Throws an exception.</source>
      <translation>抛出异常。</translation>
    </message>
    <message>
      <source>Ticket</source>
      <translation>工单</translation>
    </message>
    <message>
      <source>Ticket %1</source>
      <translation>工单 %1</translation>
    </message>
    <message>
      <source>Time on page</source>
      <translation>页面停留</translation>
    </message>
    <message>
      <source>Time runs to the right, and idle time is folded. An arrow is a message; one that ends in a cross was lost. A key's bar shows how long it lived. Each check by a layer has one of these marks:</source>
      <translation>时间向右推进，空闲时段被折叠。箭头是一条消息，以叉结尾表示丢失。键的横条表示它存活了多久。每一层的每次检查都带有下列标记之一：</translation>
    </message>
    <message>
      <source>Time to answer, longest</source>
      <translation>最长响应时间</translation>
    </message>
    <message>
      <source>Time to answer, p50</source>
      <translation>响应时间 p50</translation>
    </message>
    <message>
      <source>Time to answer, p99</source>
      <translation>响应时间 p99</translation>
    </message>
    <message>
      <source>Timeline</source>
      <translation>时间线</translation>
    </message>
    <message>
      <source>Timeout</source>
      <translation>超时</translation>
    </message>
    <message>
      <source>Times</source>
      <translation>次数</translation>
    </message>
    <message>
      <source>Times after the first click at which the user clicks again on the same page.</source>
      <translation>首次点击之后多久，用户在同一页面再次点击。可填多个。</translation>
    </message>
    <message>
      <source>Times after the first click at which the user opens a new page and clicks at once.</source>
      <translation>首次点击之后多久，用户打开新页面并立即点击。可填多个。</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>标题</translation>
    </message>
    <message>
      <source>To any node</source>
      <translation>随机节点</translation>
    </message>
    <message>
      <source>To decide "%1" would take about %2 intents.</source>
      <translation>要判定“%1”，约需%2个意图。</translation>
    </message>
    <message>
      <source>To get odds, give the scenario losses, crashes or delays that vary.</source>
      <translation>要得到概率，请给场景加上丢包、崩溃或随机变化的延迟。</translation>
    </message>
    <message>
      <source>To have an answer judged, join a class or open the exercise in idemsim.</source>
      <translation>要评判答案，请加入课堂，或者在 idemsim 中打开这个练习。</translation>
    </message>
    <message>
      <source>To reproduce this</source>
      <translation>如何复现</translation>
    </message>
    <message>
      <source>To the cause of this event</source>
      <translation>跳到此事件的起因</translation>
    </message>
    <message>
      <source>To the next node</source>
      <translation>下一个节点</translation>
    </message>
    <message>
      <source>To the same node</source>
      <translation>同一个节点</translation>
    </message>
    <message>
      <source>To the start (Home)</source>
      <translation>回到开头（Home）</translation>
    </message>
    <message>
      <source>To the start or the end</source>
      <translation>跳到开头或结尾</translation>
    </message>
    <message>
      <source>Token</source>
      <translation>Token</translation>
    </message>
    <message>
      <source>Tokens and records</source>
      <translation>Token 与幂等记录</translation>
    </message>
    <message>
      <source>Told</source>
      <translation>调用方得到</translation>
    </message>
    <message>
      <source>Told failure</source>
      <translation>被告知失败</translation>
    </message>
    <message>
      <source>Told nothing definite</source>
      <translation>没有明确结果</translation>
    </message>
    <message>
      <source>Told success</source>
      <translation>被告知成功</translation>
    </message>
    <message>
      <source>Too many edits. Start again.</source>
      <translation>修改次数太多，请重新开始。</translation>
    </message>
    <message>
      <source>Too many requests. Wait a few seconds.</source>
      <translation>请求太频繁，请等几秒。</translation>
    </message>
    <message>
      <source>Too many wrong codes. Wait a few seconds.</source>
      <translation>加入码错误次数太多，请等几秒。</translation>
    </message>
    <message>
      <source>Trace for Perfetto</source>
      <translation>Perfetto 跟踪文件</translation>
    </message>
    <message>
      <source>Traffic</source>
      <translation>流量</translation>
    </message>
    <message>
      <source>Traffic and runs</source>
      <translation>流量与运行次数</translation>
    </message>
    <message>
      <source>Transaction</source>
      <translation>事务</translation>
    </message>
    <message>
      <source>Tries</source>
      <translation>尝试次数</translation>
    </message>
    <message>
      <source>Try only these kinds of fault, such as crash,lost_message</source>
      <translation>只尝试这些类型的故障，如 crash,lost_message</translation>
    </message>
    <message>
      <source>Trying changes</source>
      <translation>正在尝试修改</translation>
    </message>
    <message>
      <source>Tune</source>
      <translation>调参</translation>
    </message>
    <message>
      <source>Turn latency samples into a percentiles delay, ready to paste</source>
      <translation>把延迟样本转换成可直接粘贴的分位数延迟</translation>
    </message>
    <message>
      <source>Two files are named "%1".</source>
      <translation>有两个文件都叫“%1”。</translation>
    </message>
    <message>
      <source>Two states</source>
      <translation>两种状态</translation>
    </message>
    <message>
      <source>Two states tell "in progress" from "done". Set after the work, it holds nothing while the work lasts.</source>
      <translation>两种状态可以区分“处理中”和“已完成”。业务完成后再占位，则处理期间什么都拦不住。</translation>
    </message>
    <message>
      <source>Type a name of 1 to %1 characters, on one line.</source>
      <translation>请输入 1 到 %1 个字符的名字，不要换行。</translation>
    </message>
    <message>
      <source>Type a query, or choose an example.</source>
      <translation>请输入查询，或选择一个示例。</translation>
    </message>
    <message>
      <source>Type any part of a name to search the settings.</source>
      <translation>输入名称的任意部分即可搜索设置。</translation>
    </message>
    <message>
      <source>Type clicks as times after the first, such as 50ms, 2s. You can also right-click an arrow or a step on the timeline.</source>
      <translation>点击按首次点击之后的时间填写，如 50ms, 2s。也可以在时间线上右键点击箭头或步骤。</translation>
    </message>
    <message>
      <source>Unconfirmed</source>
      <translation>结果不明</translation>
    </message>
    <message>
      <source>Undecided cells: %1.</source>
      <translation>未定的组合：%1 个。</translation>
    </message>
    <message>
      <source>Undecided: %1.</source>
      <translation>未定：%1。</translation>
    </message>
    <message>
      <source>Undo and redo</source>
      <translation>撤销和重做</translation>
    </message>
    <message>
      <source>Undoes the transaction and ends it.</source>
      <translation>撤销并结束事务。</translation>
    </message>
    <message>
      <source>Unfinished events</source>
      <translation>在途事件数</translation>
    </message>
    <message>
      <source>Unfinished intents hold more than %1 events, which is too many to record. Use fewer intents, or ask for the metrics alone.</source>
      <translation>未完成的意图已有超过 %1 个事件，多到无法记录。请减少意图数，或只输出指标。</translation>
    </message>
    <message>
      <source>Uniform</source>
      <translation>均匀</translation>
    </message>
    <message>
      <source>Unique index</source>
      <translation>唯一索引</translation>
    </message>
    <message>
      <source>Unit</source>
      <translation>单位</translation>
    </message>
    <message>
      <source>Unless it threw</source>
      <translation>异常时不释放</translation>
    </message>
    <message>
      <source>Unpaid</source>
      <translation>未支付</translation>
    </message>
    <message>
      <source>Unpin</source>
      <translation>取消固定</translation>
    </message>
    <message>
      <source>Unsaved work cannot be kept safe from a crash.</source>
      <translation>无法备份未保存的修改，程序崩溃时它们会丢失。</translation>
    </message>
    <message>
      <source>Until answered</source>
      <translation>直到收到响应</translation>
    </message>
    <message>
      <source>Untitled</source>
      <translation>未命名</translation>
    </message>
    <message>
      <source>Up: %1.</source>
      <translation>纵轴：%1。</translation>
    </message>
    <message>
      <source>Upper end: %1</source>
      <translation>上限：%1</translation>
    </message>
    <message>
      <source>Usage</source>
      <translation>用法</translation>
    </message>
    <message>
      <source>Use ASCII punctuation, not full-width, outside quotes.</source>
      <translation>引号之外请使用半角标点，不要用全角。</translation>
    </message>
    <message>
      <source>Use an outbox in place of “publish”</source>
      <translation>用发件箱代替“publish”</translation>
    </message>
    <message>
      <source>Use straight quotes, not curly ones.</source>
      <translation>请使用半角直引号，不要用弯引号。</translation>
    </message>
    <message>
      <source>Use the built-in lessons</source>
      <translation>使用内置课程</translation>
    </message>
    <message>
      <source>Use these goals</source>
      <translation>采用这些目标</translation>
    </message>
    <message>
      <source>Use these settings</source>
      <translation>采用这组设置</translation>
    </message>
    <message>
      <source>Use this latency</source>
      <translation>采用这个延迟</translation>
    </message>
    <message>
      <source>User</source>
      <translation>用户</translation>
    </message>
    <message>
      <source>User and item</source>
      <translation>用户 + 商品</translation>
    </message>
    <message>
      <source>User and request id</source>
      <translation>用户 + 请求 ID</translation>
    </message>
    <message>
      <source>Users</source>
      <translation>用户数</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>值</translation>
    </message>
    <message>
      <source>Values</source>
      <translation>取值表</translation>
    </message>
    <message>
      <source>Values that the code reads as param.NAME, and that a sweep can vary.</source>
      <translation>代码通过 param.NAME 读取的值，扫描可以改变它们。</translation>
    </message>
    <message>
      <source>Vary</source>
      <translation>扫描项</translation>
    </message>
    <message>
      <source>Vary one or two settings, and find the values that meet the goals</source>
      <translation>扫描一项或两项设置，找出达标的取值</translation>
    </message>
    <message>
      <source>Verdict</source>
      <translation>结论</translation>
    </message>
    <message>
      <source>Version</source>
      <translation>版本</translation>
    </message>
    <message>
      <source>Version check</source>
      <translation>乐观锁</translation>
    </message>
    <message>
      <source>Views</source>
      <translation>视图</translation>
    </message>
    <message>
      <source>Vote</source>
      <translation>投票</translation>
    </message>
    <message>
      <source>Vote again</source>
      <translation>重新投票</translation>
    </message>
    <message>
      <source>Votes: %1</source>
      <translation>%1 票</translation>
    </message>
    <message>
      <source>Wait</source>
      <translation>等待时间</translation>
    </message>
    <message>
      <source>Waits over %1 were left out.</source>
      <translation>未考虑超过 %1 的等待。</translation>
    </message>
    <message>
      <source>Waits, as in sleep("50ms").</source>
      <translation>等待，例如 sleep("50ms")。</translation>
    </message>
    <message>
      <source>Warning: %1</source>
      <translation>警告：%1</translation>
    </message>
    <message>
      <source>Watchdog</source>
      <translation>看门狗</translation>
    </message>
    <message>
      <source>Ways</source>
      <translation>途径</translation>
    </message>
    <message>
      <source>Ways accepted: %1. Ways that fail: %2.</source>
      <translation>已接受的途径：%1 种。判为失败的途径：%2 种。</translation>
    </message>
    <message>
      <source>Ways to harm</source>
      <translation>造成损害的途径</translation>
    </message>
    <message>
      <source>Ways to it: %1 → %2.</source>
      <translation>导致它的途径数：%1 → %2。</translation>
    </message>
    <message>
      <source>What a call of cache.quiet returns when the cache is down.</source>
      <translation>缓存不可用时 cache.quiet 的调用返回的值。</translation>
    </message>
    <message>
      <source>What a handler can call</source>
      <translation>可以调用的 API</translation>
    </message>
    <message>
      <source>What a read does inside a transaction. On PostgreSQL it throws after a duplicate key. On MySQL it sees the rows as they were at the first read.</source>
      <translation>事务内读取的行为。PostgreSQL 在键冲突之后读取会抛出异常；MySQL 看到的是首次读取时的数据。</translation>
    </message>
    <message>
      <source>What becomes of an acknowledgement for a delivery that is not the latest.</source>
      <translation>如何对待不属于最近一次投递的确认。</translation>
    </message>
    <message>
      <source>What each layer did</source>
      <translation>各层的判定</translation>
    </message>
    <message>
      <source>What each layer did, by cause</source>
      <translation>各层的判定及原因</translation>
    </message>
    <message>
      <source>What for.</source>
      <translation>请求的商品。</translation>
    </message>
    <message>
      <source>What goes wrong.</source>
      <translation>出什么问题。</translation>
    </message>
    <message>
      <source>What happens next is hidden.</source>
      <translation>后面的经过暂时隐藏。</translation>
    </message>
    <message>
      <source>What is not modelled</source>
      <translation>未建模的因素</translation>
    </message>
    <message>
      <source>What it costs</source>
      <translation>代价</translation>
    </message>
    <message>
      <source>What it does</source>
      <translation>作用</translation>
    </message>
    <message>
      <source>What real code could know of the request.</source>
      <translation>真实的代码能从请求中得知的内容。</translation>
    </message>
    <message>
      <source>What search found</source>
      <translation>搜索结果</translation>
    </message>
    <message>
      <source>What the caller is told when the row exists.</source>
      <translation>该行已存在时，如何答复调用方。</translation>
    </message>
    <message>
      <source>What the consumer does, in order. With none listed, it does the part of the business that the service does not.</source>
      <translation>消费者依次做什么。不列出时，它负责业务中服务没做的那部分。</translation>
    </message>
    <message>
      <source>What the handler does, in order. A layer or a transaction wraps the steps after it. With none listed, it does the usual.</source>
      <translation>处理程序依次做什么。防护层或事务会包住它后面的步骤。不列出时，按默认步骤执行。</translation>
    </message>
    <message>
      <source>What the handlers do</source>
      <translation>处理程序做了什么</translation>
    </message>
    <message>
      <source>What the lock is named after.</source>
      <translation>锁以什么为键。</translation>
    </message>
    <message>
      <source>What the map shows</source>
      <translation>热力图显示的指标</translation>
    </message>
    <message>
      <source>What the scenario is called, and its seed.</source>
      <translation>场景的名称和种子。</translation>
    </message>
    <message>
      <source>What the write does.</source>
      <translation>写入做的是什么。</translation>
    </message>
    <message>
      <source>What to call it.</source>
      <translation>显示时使用的名称。</translation>
    </message>
    <message>
      <source>What was done</source>
      <translation>实际做了什么</translation>
    </message>
    <message>
      <source>When %1 (%2).</source>
      <translation>条件：%1（%2）。</translation>
    </message>
    <message>
      <source>When %1.</source>
      <translation>条件：%1。</translation>
    </message>
    <message>
      <source>When a message comes back after its consumer failed or was busy.</source>
      <translation>消费者失败或正忙之后，消息何时重投。</translation>
    </message>
    <message>
      <source>When a new request id is made. Only one that stays the same can reveal a duplicate.</source>
      <translation>何时生成新的请求 ID。只有保持不变的 ID 才能识别出重复。</translation>
    </message>
    <message>
      <source>When down</source>
      <translation>不可用时</translation>
    </message>
    <message>
      <source>When full</source>
      <translation>写满时</translation>
    </message>
    <message>
      <source>When it strikes.</source>
      <translation>何时发生。</translation>
    </message>
    <message>
      <source>When the lock is deleted, and whether its owner is checked first.</source>
      <translation>何时删除锁，删除前是否校验持有者。</translation>
    </message>
    <message>
      <source>When the page fetches a token.</source>
      <translation>页面何时获取 Token。</translation>
    </message>
    <message>
      <source>When the page opens. The first click follows after the time on the page.</source>
      <translation>页面打开的时刻。经过页面停留时间后，发生首次点击。</translation>
    </message>
    <message>
      <source>Where a plain read outside a transaction goes.</source>
      <translation>事务之外的普通查询发往哪里。</translation>
    </message>
    <message>
      <source>Where an intent's further executions go.</source>
      <translation>同一意图的后续执行落到哪个节点。</translation>
    </message>
    <message>
      <source>Where duplicates come from</source>
      <translation>重复请求从哪里来</translation>
    </message>
    <message>
      <source>Where the class is kept, and resumed from</source>
      <translation>保存课堂的文件，也从它恢复</translation>
    </message>
    <message>
      <source>Where the existing row is read. In the transaction that met the duplicate, the read throws on PostgreSQL and may find nothing on MySQL.</source>
      <translation>在哪里读取已有的行。若在遇到冲突的事务里读，PostgreSQL 会抛出异常，MySQL 可能什么也读不到。</translation>
    </message>
    <message>
      <source>Where the write goes. An uncommitted write is invisible to reads.</source>
      <translation>写入的去处。未提交的写入读不到。</translation>
    </message>
    <message>
      <source>Where to write it: .html or .pdf</source>
      <translation>输出文件：.html 或 .pdf</translation>
    </message>
    <message>
      <source>Whether a message that is published again keeps its message id.</source>
      <translation>重发的消息是否沿用原来的消息 ID。</translation>
    </message>
    <message>
      <source>Whether checking and deleting the token are one step or two.</source>
      <translation>校验和删除 Token 是一步还是两步。</translation>
    </message>
    <message>
      <source>Whether looking for the lock and taking it are one step or two.</source>
      <translation>查锁和加锁是一步还是两步。</translation>
    </message>
    <message>
      <source>Whether looking for the record and claiming it are one step or two.</source>
      <translation>查记录和抢占记录是一步还是两步。</translation>
    </message>
    <message>
      <source>Whether the hop still retries once its own caller has stopped waiting. nginx stops.</source>
      <translation>自己的调用方不再等待之后，这一跳是否继续重试。nginx 会停止。</translation>
    </message>
    <message>
      <source>Whether the marker goes when the message is not acknowledged.</source>
      <translation>消息未被确认时是否删除占位。</translation>
    </message>
    <message>
      <source>Which handler takes the lock, unless a list of steps has it.</source>
      <translation>由哪个处理程序加锁。步骤列表里已列出锁时，以列表为准。</translation>
    </message>
    <message>
      <source>Which intent; by default the worst</source>
      <translation>哪个意图，默认为最糟的那个</translation>
    </message>
    <message>
      <source>Which node a kill strikes.</source>
      <translation>终止哪个节点。</translation>
    </message>
    <message>
      <source>Which time</source>
      <translation>第几次</translation>
    </message>
    <message>
      <source>Which token the page sends.</source>
      <translation>页面发送哪个 Token。</translation>
    </message>
    <message>
      <source>Which try or delivery this is, from 1.</source>
      <translation>这是第几次尝试或投递，从 1 开始。</translation>
    </message>
    <message>
      <source>Who asks.</source>
      <translation>发出请求的用户。</translation>
    </message>
    <message>
      <source>Who can join</source>
      <translation>谁能加入</translation>
    </message>
    <message>
      <source>Whole run</source>
      <translation>整次运行</translation>
    </message>
    <message>
      <source>Whole scenario</source>
      <translation>整个场景</translation>
    </message>
    <message>
      <source>Whose settings are shown</source>
      <translation>显示谁的设置</translation>
    </message>
    <message>
      <source>Why</source>
      <translation>理由</translation>
    </message>
    <message>
      <source>Window</source>
      <translation>时间窗口</translation>
    </message>
    <message>
      <source>With %1 at %2, %3 can be %4.</source>
      <translation>%1 为 %2 时，%3 可取 %4。</translation>
    </message>
    <message>
      <source>With --csv-full-history, each of Locust's rows covers only the last few seconds. Use the _stats.csv file of the same run.</source>
      <translation>使用 --csv-full-history 时，Locust 的每一行只涵盖最近几秒。请改用同一次压测的 _stats.csv 文件。</translation>
    </message>
    <message>
      <source>With a power tail: %1</source>
      <translation>按幂律尾：%1</translation>
    </message>
    <message>
      <source>With a version from the caller, the version that the page read. Code may set it.</source>
      <translation>版本号来自调用方时，页面读到的版本号。代码可以设置它。</translation>
    </message>
    <message>
      <source>With an exponential tail: %1</source>
      <translation>按指数尾：%1</translation>
    </message>
    <message>
      <source>With client.request_id = "none", a request has no id.</source>
      <translation>client.request_id = "none" 时，请求没有 ID。</translation>
    </message>
    <message>
      <source>With each tail swapped: %1</source>
      <translation>换用另一种长尾：%1</translation>
    </message>
    <message>
      <source>With every layer</source>
      <translation>保留所有层</translation>
    </message>
    <message>
      <source>With no ack timeout, the message was never delivered again.</source>
      <translation>由于没有确认超时，消息再也没有被投递。</translation>
    </message>
    <message>
      <source>With no goals, [expect] is used. Change this one, or add another first.</source>
      <translation>没有目标时会采用 [expect]。请修改这个目标，或先添加另一个。</translation>
    </message>
    <message>
      <source>With pay_order, the order to pay.</source>
      <translation>pay_order 时，要支付的订单。</translation>
    </message>
    <message>
      <source>With set_value, when the user chose the value.</source>
      <translation>set_value 时，用户选定该值的时间。</translation>
    </message>
    <message>
      <source>With the page</source>
      <translation>打开页面时</translation>
    </message>
    <message>
      <source>With the tails as given: %1</source>
      <translation>按给定的长尾：%1</translation>
    </message>
    <message>
      <source>With the write</source>
      <translation>随写入提交</translation>
    </message>
    <message>
      <source>With the write, or in a transaction that begins before the lock and the reads, and commits after the lock is released.</source>
      <translation>随写入一起提交，或放在一个事务里：事务在加锁和读取之前开始，在释放锁之后提交。</translation>
    </message>
    <message>
      <source>With two states, how long "in progress" lasts.</source>
      <translation>使用两种状态时，“处理中”持续多久。</translation>
    </message>
    <message>
      <source>Without %1</source>
      <translation>去掉%1</translation>
    </message>
    <message>
      <source>Work</source>
      <translation>业务耗时</translation>
    </message>
    <message>
      <source>Work that is still running this long after its execution began throws.</source>
      <translation>执行开始这么久之后，业务若仍未处理完就抛出异常。</translation>
    </message>
    <message>
      <source>Workers</source>
      <translation>工作线程</translation>
    </message>
    <message>
      <source>Worst first</source>
      <translation>最糟的在前</translation>
    </message>
    <message>
      <source>Worst outcome</source>
      <translation>最坏结局</translation>
    </message>
    <message>
      <source>Wraps the steps after it</source>
      <translation>包住后面的步骤</translation>
    </message>
    <message>
      <source>Write "elseif" as one word.</source>
      <translation>"elseif" 要连写。</translation>
    </message>
    <message>
      <source>Write a number with a point for decimals and no comma, and a list in [ ].</source>
      <translation>数字的小数点用点号，不能含逗号；列表写在 [ ] 里。</translation>
    </message>
    <message>
      <source>Write its name out in full.</source>
      <translation>请把它的名字完整写出。</translation>
    </message>
    <message>
      <source>Write n = n + 1.</source>
      <translation>请写作 n = n + 1。</translation>
    </message>
    <message>
      <source>Write some under [goals], such as shares.duplicated = "1 in a million".</source>
      <translation>请在 [goals] 下写出目标，如 shares.duplicated = "1 in a million"。</translation>
    </message>
    <message>
      <source>Write the workshop's handout or its answer key</source>
      <translation>生成工作坊的讲义或参考答案</translation>
    </message>
    <message>
      <source>Write true and false in lower case.</source>
      <translation>true 和 false 须小写。</translation>
    </message>
    <message>
      <source>Writes</source>
      <translation>写入次数</translation>
    </message>
    <message>
      <source>Writes: %1.</source>
      <translation>写入 %1 次。</translation>
    </message>
    <message>
      <source>Wrong</source>
      <translation>错误</translation>
    </message>
    <message>
      <source>Wrong answer %1 passes.</source>
      <translation>错误答案 %1 也通过了。</translation>
    </message>
    <message>
      <source>Wrong data, harmed</source>
      <translation>数据出错，受损</translation>
    </message>
    <message>
      <source>XML is not read. In JMeter, save the results as CSV, with jmeter.save.saveservice.output_format=csv.</source>
      <translation>不支持 XML。请在 JMeter 中设置 jmeter.save.saveservice.output_format=csv，把结果保存为 CSV。</translation>
    </message>
    <message>
      <source>Yes</source>
      <translation>是</translation>
    </message>
    <message>
      <source>You have no such answer.</source>
      <translation>你没有这份答案。</translation>
    </message>
    <message>
      <source>You were right.</source>
      <translation>你猜对了。</translation>
    </message>
    <message>
      <source>Your answer</source>
      <translation>你的答案</translation>
    </message>
    <message>
      <source>Your answer is saved.</source>
      <translation>答案已保存。</translation>
    </message>
    <message>
      <source>Your answer was not sent. Check it again once the connection is back.</source>
      <translation>答案没有发出去。等连接恢复后请再检查一次。</translation>
    </message>
    <message>
      <source>Your answer: %1</source>
      <translation>你的答案：%1</translation>
    </message>
    <message>
      <source>Your handler</source>
      <translation>你的代码</translation>
    </message>
    <message>
      <source>Your last answer is still being judged.</source>
      <translation>你的上一份答案还在评判中。</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>你的名字</translation>
    </message>
    <message>
      <source>Your own course, not the built-in one</source>
      <translation>使用你自己的课程，而不是内置课程</translation>
    </message>
    <message>
      <source>Your own latency</source>
      <translation>使用自己的延迟数据</translation>
    </message>
    <message>
      <source>Your own latency…</source>
      <translation>使用自己的延迟数据…</translation>
    </message>
    <message>
      <source>Your own lessons could not be opened, so these are the built-in ones. %1</source>
      <translation>无法打开你自己的课程，现在显示的是内置课程。%1</translation>
    </message>
    <message>
      <source>Your own words, for stories, pictures and reports. Keys and metrics keep theirs. For two languages, write the English, " / " and the Chinese.</source>
      <translation>你自己的叫法，用于讲解、图示和报告；配置键和指标名不变。要同时给出两种语言，依次写英文、“ / ”和中文。</translation>
    </message>
    <message>
      <source>Your vote is not saved yet.</source>
      <translation>投票还没有保存。</translation>
    </message>
    <message>
      <source>Your vote is saved. You can change it until the reveal.</source>
      <translation>投票已保存，揭晓之前都可以改。</translation>
    </message>
    <message>
      <source>Zoom</source>
      <translation>缩放</translation>
    </message>
    <message>
      <source>[%1] %2</source>
      <translation>[%1] %2</translation>
    </message>
    <message>
      <source>[expect] asks for harm, so the goal here is to avoid that harm. Write [goals] to set your own.</source>
      <translation>[expect] 要求出现损害，因此这里的目标是避免该损害。可用 [goals] 自定目标。</translation>
    </message>
    <message>
      <source>[expect] asks for harm, so the sweep aims at making that harm rare. Write [goals] to set your own.</source>
      <translation>[expect] 预期的是出现损害，所以扫描改以尽量减少该损害为目标。如需自定目标，请写 [goals]。</translation>
    </message>
    <message>
      <source>a class's votes and answers</source>
      <translation>课堂的投票和答案</translation>
    </message>
    <message>
      <source>a consumer crashed with the message still waiting in it</source>
      <translation>消费者崩溃时，消息还在它那里等待处理</translation>
    </message>
    <message>
      <source>a consumer was killed before it had committed its ack</source>
      <translation>消费者还没提交确认就被终止</translation>
    </message>
    <message>
      <source>a course</source>
      <translation>课程目录</translation>
    </message>
    <message>
      <source>a duration</source>
      <translation>时长</translation>
    </message>
    <message>
      <source>a function</source>
      <translation>函数</translation>
    </message>
    <message>
      <source>a history of runs</source>
      <translation>运行历史</translation>
    </message>
    <message>
      <source>a lesson</source>
      <translation>一节课</translation>
    </message>
    <message>
      <source>a number</source>
      <translation>数字</translation>
    </message>
    <message>
      <source>a rebalance took the message from a consumer that had not committed it</source>
      <translation>重平衡从尚未提交的消费者手中收走了消息</translation>
    </message>
    <message>
      <source>a repeat reaches another node</source>
      <translation>重复请求落到另一个节点</translation>
    </message>
    <message>
      <source>a scenario</source>
      <translation>场景</translation>
    </message>
    <message>
      <source>a table</source>
      <translation>表</translation>
    </message>
    <message>
      <source>a table of the API</source>
      <translation>API 的表</translation>
    </message>
    <message>
      <source>a text</source>
      <translation>文本</translation>
    </message>
    <message>
      <source>aborted transaction</source>
      <translation>事务已中止</translation>
    </message>
    <message>
      <source>about %1 intents would decide it</source>
      <translation>约需 %1 个意图才能判定</translation>
    </message>
    <message>
      <source>ack</source>
      <translation>确认</translation>
    </message>
    <message>
      <source>ack undone</source>
      <translation>确认作废</translation>
    </message>
    <message>
      <source>acknowledge</source>
      <translation>确认消息</translation>
    </message>
    <message>
      <source>acknowledged</source>
      <translation>已确认</translation>
    </message>
    <message>
      <source>all</source>
      <translation>每次</translation>
    </message>
    <message>
      <source>already released</source>
      <translation>已释放</translation>
    </message>
    <message>
      <source>an earlier message of its batch failed</source>
      <translation>同一批里靠前的消息失败了</translation>
    </message>
    <message>
      <source>an earlier request</source>
      <translation>更早的请求</translation>
    </message>
    <message>
      <source>an incident strikes many intents at once</source>
      <translation>事故会同时影响多个意图</translation>
    </message>
    <message>
      <source>and %1 more</source>
      <translation>另有 %1 项</translation>
    </message>
    <message>
      <source>another intent for the same user and item follows after %1</source>
      <translation>%1 后又来了一个同用户、同商品的意图</translation>
    </message>
    <message>
      <source>another message timed out and closed the channel</source>
      <translation>另一条消息超时，导致信道关闭</translation>
    </message>
    <message>
      <source>another program has unfinished changes in it</source>
      <translation>另一个程序对它的修改尚未完成</translation>
    </message>
    <message>
      <source>answer</source>
      <translation>返回响应</translation>
    </message>
    <message>
      <source>answers to an exercise</source>
      <translation>练习的答案</translation>
    </message>
    <message>
      <source>arrived</source>
      <translation>到达</translation>
    </message>
    <message>
      <source>as usual</source>
      <translation>按默认步骤</translation>
    </message>
    <message>
      <source>at least</source>
      <translation>至少</translation>
    </message>
    <message>
      <source>at least %1</source>
      <translation>至少 %1</translation>
    </message>
    <message>
      <source>at most</source>
      <translation>至多</translation>
    </message>
    <message>
      <source>at most %1</source>
      <translation>至多 %1</translation>
    </message>
    <message>
      <source>at most %1 a day</source>
      <translation>每天至多 %1</translation>
    </message>
    <message>
      <source>back after a failover</source>
      <translation>主从切换后重现</translation>
    </message>
    <message>
      <source>back in the backlog</source>
      <translation>回到积压队列</translation>
    </message>
    <message>
      <source>blocked by a write</source>
      <translation>被写入阻塞</translation>
    </message>
    <message>
      <source>blocked intent</source>
      <translation>误拦</translation>
    </message>
    <message>
      <source>body %1</source>
      <translation>请求体 %1</translation>
    </message>
    <message>
      <source>busy</source>
      <translation>处理中</translation>
    </message>
    <message>
      <source>bypassed</source>
      <translation>绕过</translation>
    </message>
    <message>
      <source>cache down</source>
      <translation>缓存不可用</translation>
    </message>
    <message>
      <source>cache lost data</source>
      <translation>缓存丢数据</translation>
    </message>
    <message>
      <source>caller gone: no retry</source>
      <translation>调用方已离开：不再重试</translation>
    </message>
    <message>
      <source>cancelled</source>
      <translation>已取消</translation>
    </message>
    <message>
      <source>caught</source>
      <translation>拦截</translation>
    </message>
    <message>
      <source>changed</source>
      <translation>修改</translation>
    </message>
    <message>
      <source>charge</source>
      <translation>扣款</translation>
    </message>
    <message>
      <source>check lock</source>
      <translation>查锁</translation>
    </message>
    <message>
      <source>check marker</source>
      <translation>查占位</translation>
    </message>
    <message>
      <source>check record</source>
      <translation>查记录</translation>
    </message>
    <message>
      <source>check token</source>
      <translation>校验 Token</translation>
    </message>
    <message>
      <source>claim record</source>
      <translation>抢占记录</translation>
    </message>
    <message>
      <source>claimed</source>
      <translation>抢占记录</translation>
    </message>
    <message>
      <source>clicked again</source>
      <translation>再次点击</translation>
    </message>
    <message>
      <source>clicks</source>
      <translation>点击</translation>
    </message>
    <message>
      <source>clicks again</source>
      <translation>再次点击</translation>
    </message>
    <message>
      <source>commit</source>
      <translation>提交</translation>
    </message>
    <message>
      <source>commits</source>
      <translation>已提交</translation>
    </message>
    <message>
      <source>conflict</source>
      <translation>冲突</translation>
    </message>
    <message>
      <source>connection reset</source>
      <translation>连接重置</translation>
    </message>
    <message>
      <source>counted as done too early</source>
      <translation>过早被当作已完成</translation>
    </message>
    <message>
      <source>crash</source>
      <translation>进程崩溃</translation>
    </message>
    <message>
      <source>crashes</source>
      <translation>进程崩溃</translation>
    </message>
    <message>
      <source>data that idemsim did not export</source>
      <translation>并非由 idemsim 导出的数据</translation>
    </message>
    <message>
      <source>dead letter</source>
      <translation>死信</translation>
    </message>
    <message>
      <source>deadlock</source>
      <translation>死锁</translation>
    </message>
    <message>
      <source>delayed %1</source>
      <translation>延迟 %1</translation>
    </message>
    <message>
      <source>delete token</source>
      <translation>删除 Token</translation>
    </message>
    <message>
      <source>deleted</source>
      <translation>已删除</translation>
    </message>
    <message>
      <source>deleted by %1</source>
      <translation>被%1删除</translation>
    </message>
    <message>
      <source>deleted by a stranger</source>
      <translation>被误删</translation>
    </message>
    <message>
      <source>delivery</source>
      <translation>投递</translation>
    </message>
    <message>
      <source>delivery %1</source>
      <translation>第 %1 次投递</translation>
    </message>
    <message>
      <source>delivery %1, not acknowledged</source>
      <translation>第 %1 次投递，未确认</translation>
    </message>
    <message>
      <source>delivery %1: crash</source>
      <translation>第 %1 次投递：崩溃</translation>
    </message>
    <message>
      <source>delivery %1: failed</source>
      <translation>第 %1 次投递：失败</translation>
    </message>
    <message>
      <source>delivery %1: no ack</source>
      <translation>第 %1 次投递：未确认</translation>
    </message>
    <message>
      <source>delivery %1: rebalance</source>
      <translation>第 %1 次投递：重平衡</translation>
    </message>
    <message>
      <source>distribution</source>
      <translation>分布</translation>
    </message>
    <message>
      <source>done, offset not committed</source>
      <translation>已处理，位点未提交</translation>
    </message>
    <message>
      <source>dropped by its consumer</source>
      <translation>被消费者丢弃</translation>
    </message>
    <message>
      <source>duplicate</source>
      <translation>重复</translation>
    </message>
    <message>
      <source>duplicated</source>
      <translation>重复</translation>
    </message>
    <message>
      <source>each line is the worst of %1</source>
      <translation>每条线取 %1 个中最糟的</translation>
    </message>
    <message>
      <source>effect</source>
      <translation>效果</translation>
    </message>
    <message>
      <source>en</source>
      <translation>zh</translation>
    </message>
    <message>
      <source>error</source>
      <translation>错误</translation>
    </message>
    <message>
      <source>every %1</source>
      <translation>每 %1</translation>
    </message>
    <message>
      <source>every time</source>
      <translation>每次</translation>
    </message>
    <message>
      <source>evicted</source>
      <translation>被淘汰</translation>
    </message>
    <message>
      <source>exception</source>
      <translation>异常</translation>
    </message>
    <message>
      <source>exception swallowed</source>
      <translation>异常被吞掉</translation>
    </message>
    <message>
      <source>expired</source>
      <translation>已过期</translation>
    </message>
    <message>
      <source>expires</source>
      <translation>过期</translation>
    </message>
    <message>
      <source>expires under %1</source>
      <translation>%1持有期间过期</translation>
    </message>
    <message>
      <source>failed intent</source>
      <translation>失败</translation>
    </message>
    <message>
      <source>failure</source>
      <translation>失败</translation>
    </message>
    <message>
      <source>false failure</source>
      <translation>假失败</translation>
    </message>
    <message>
      <source>fault</source>
      <translation>故障</translation>
    </message>
    <message>
      <source>fewer than 1 in a million million</source>
      <translation>不到万亿分之一</translation>
    </message>
    <message>
      <source>filled</source>
      <translation>写入缓存</translation>
    </message>
    <message>
      <source>finish marker</source>
      <translation>标记完成</translation>
    </message>
    <message>
      <source>finish record</source>
      <translation>完成记录</translation>
    </message>
    <message>
      <source>finished, TTL %1</source>
      <translation>已完成，TTL %1</translation>
    </message>
    <message>
      <source>first difference</source>
      <translation>首个分歧</translation>
    </message>
    <message>
      <source>from %1 to %2</source>
      <translation>%1 至 %2</translation>
    </message>
    <message>
      <source>gateway request</source>
      <translation>网关请求</translation>
    </message>
    <message>
      <source>get owner</source>
      <translation>查持有者</translation>
    </message>
    <message>
      <source>get result</source>
      <translation>查结果</translation>
    </message>
    <message>
      <source>gives up on “%1”</source>
      <translation>放弃等待“%1”</translation>
    </message>
    <message>
      <source>guard: %1</source>
      <translation>防护：%1</translation>
    </message>
    <message>
      <source>handle must return SUCCESS, BUSY, REJECTED, CONFLICT or ERROR. It returned %1.</source>
      <translation>handle 必须返回 SUCCESS、BUSY、REJECTED、CONFLICT 或 ERROR。它返回了%1。</translation>
    </message>
    <message>
      <source>hears “%1”</source>
      <translation>收到“%1”</translation>
    </message>
    <message>
      <source>held by %1, TTL %2</source>
      <translation>持锁 %1，TTL %2</translation>
    </message>
    <message>
      <source>holder runs on without it</source>
      <translation>持有者已失去锁，仍在运行</translation>
    </message>
    <message>
      <source>idemsim %1, seed %2</source>
      <translation>idemsim %1，种子 %2</translation>
    </message>
    <message>
      <source>idemsim ended again on %1, after the changes to “%2” were restored, so they may be the cause. Their text can be saved without opening it.</source>
      <translation>恢复对“%2”的更改之后，idemsim 于 %1 再次意外结束，原因可能就是这些更改。可以不打开而只保存其文本。</translation>
    </message>
    <message>
      <source>idemsim ended on %1 with unsaved changes to “%2”. Restore them?</source>
      <translation>idemsim 于 %1 退出时，“%2”还有未保存的修改。要恢复吗？</translation>
    </message>
    <message>
      <source>in progress</source>
      <translation>处理中</translation>
    </message>
    <message>
      <source>in progress, lease %1</source>
      <translation>处理中，租约 %1</translation>
    </message>
    <message>
      <source>in steady state</source>
      <translation>稳态</translation>
    </message>
    <message>
      <source>intent %1</source>
      <translation>意图 %1</translation>
    </message>
    <message>
      <source>intents share consumers</source>
      <translation>各意图共用消费者</translation>
    </message>
    <message>
      <source>intents share keys or rows</source>
      <translation>各意图共用键或数据行</translation>
    </message>
    <message>
      <source>intents share the room in the cache</source>
      <translation>各意图共用缓存容量</translation>
    </message>
    <message>
      <source>intents share the service's workers</source>
      <translation>各意图共用服务的工作线程</translation>
    </message>
    <message>
      <source>it is not a regular file</source>
      <translation>它不是普通文件</translation>
    </message>
    <message>
      <source>it was still waiting in a queue</source>
      <translation>它还在排队</translation>
    </message>
    <message>
      <source>item %1</source>
      <translation>商品 %1</translation>
    </message>
    <message>
      <source>its consumer did not poll again in time, and was evicted with its offset uncommitted</source>
      <translation>消费者没能按时再次拉取，位点还没提交就被踢出了消费组</translation>
    </message>
    <message>
      <source>its consumer died with its offset uncommitted</source>
      <translation>消费者还没提交位点就崩溃了</translation>
    </message>
    <message>
      <source>job fired twice</source>
      <translation>任务重复触发</translation>
    </message>
    <message>
      <source>job fires</source>
      <translation>任务触发</translation>
    </message>
    <message>
      <source>key changed</source>
      <translation>键变了</translation>
    </message>
    <message>
      <source>key in memory</source>
      <translation>内存中的键</translation>
    </message>
    <message>
      <source>key in the cache</source>
      <translation>缓存中的键</translation>
    </message>
    <message>
      <source>key in the database</source>
      <translation>数据库中的键</translation>
    </message>
    <message>
      <source>key shared</source>
      <translation>键冲突</translation>
    </message>
    <message>
      <source>lacks the latest change</source>
      <translation>缺少最新修改</translation>
    </message>
    <message>
      <source>leaked</source>
      <translation>漏拦</translation>
    </message>
    <message>
      <source>leaked or wrongly stopped</source>
      <translation>漏拦或误拦</translation>
    </message>
    <message>
      <source>left by a crash</source>
      <translation>崩溃遗留</translation>
    </message>
    <message>
      <source>left by a failure</source>
      <translation>失败遗留</translation>
    </message>
    <message>
      <source>less than %1</source>
      <translation>低于%1</translation>
    </message>
    <message>
      <source>line %1</source>
      <translation>第 %1 行</translation>
    </message>
    <message>
      <source>lines %1</source>
      <translation>第 %1 行</translation>
    </message>
    <message>
      <source>long step</source>
      <translation>耗时步骤</translation>
    </message>
    <message>
      <source>longest</source>
      <translation>最长</translation>
    </message>
    <message>
      <source>look for it</source>
      <translation>查重</translation>
    </message>
    <message>
      <source>lost</source>
      <translation>丢失</translation>
    </message>
    <message>
      <source>lost by the cache</source>
      <translation>被缓存丢失</translation>
    </message>
    <message>
      <source>lost intent</source>
      <translation>丢失</translation>
    </message>
    <message>
      <source>lost with its node</source>
      <translation>随节点丢失</translation>
    </message>
    <message>
      <source>made</source>
      <translation>查重</translation>
    </message>
    <message>
      <source>mark as sent</source>
      <translation>标记已发送</translation>
    </message>
    <message>
      <source>mark ignored</source>
      <translation>标记被无视</translation>
    </message>
    <message>
      <source>marked as sent</source>
      <translation>已标记为已发送</translation>
    </message>
    <message>
      <source>marks for the first %1</source>
      <translation>仅前 %1 个有标记</translation>
    </message>
    <message>
      <source>max %1 tries</source>
      <translation>最多 %1 次</translation>
    </message>
    <message>
      <source>message</source>
      <translation>消息</translation>
    </message>
    <message>
      <source>message copied</source>
      <translation>消息被复制</translation>
    </message>
    <message>
      <source>message id %1</source>
      <translation>消息 ID %1</translation>
    </message>
    <message>
      <source>message lost</source>
      <translation>消息丢失</translation>
    </message>
    <message>
      <source>met</source>
      <translation>达标</translation>
    </message>
    <message>
      <source>missed</source>
      <translation>未达标</translation>
    </message>
    <message>
      <source>missing</source>
      <translation>缺失</translation>
    </message>
    <message>
      <source>more runs cannot decide it</source>
      <translation>再多运行也无法判定</translation>
    </message>
    <message>
      <source>network copy</source>
      <translation>网络副本</translation>
    </message>
    <message>
      <source>never</source>
      <translation>从不</translation>
    </message>
    <message>
      <source>never happened</source>
      <translation>始终没有发生</translation>
    </message>
    <message>
      <source>never reached</source>
      <translation>从未走到这一层</translation>
    </message>
    <message>
      <source>never recorded</source>
      <translation>未记录</translation>
    </message>
    <message>
      <source>newer grant</source>
      <translation>编号更大</translation>
    </message>
    <message>
      <source>nginx writes seconds with three decimals, but "%1" has only whole numbers. Say which unit it is in.</source>
      <translation>nginx 记录的是带三位小数的秒数，但“%1”里只有整数。请指明它的单位。</translation>
    </message>
    <message>
      <source>no broker</source>
      <translation>无消息队列</translation>
    </message>
    <message>
      <source>no change</source>
      <translation>无变化</translation>
    </message>
    <message>
      <source>no check</source>
      <translation>没有检查</translation>
    </message>
    <message>
      <source>no fault is needed</source>
      <translation>不需要任何故障</translation>
    </message>
    <message>
      <source>no harm</source>
      <translation>无损害</translation>
    </message>
    <message>
      <source>no harm before or after</source>
      <translation>修改前后均无损害</translation>
    </message>
    <message>
      <source>no provider</source>
      <translation>无渠道</translation>
    </message>
    <message>
      <source>no value</source>
      <translation>无值</translation>
    </message>
    <message>
      <source>node %1</source>
      <translation>节点 %1</translation>
    </message>
    <message>
      <source>node %2 is killed at %1</source>
      <translation>节点 %2 在 %1 被终止</translation>
    </message>
    <message>
      <source>none</source>
      <translation>无</translation>
    </message>
    <message>
      <source>none seen</source>
      <translation>未观察到</translation>
    </message>
    <message>
      <source>none seen (at most %1)</source>
      <translation>未观察到（至多 %1）</translation>
    </message>
    <message>
      <source>not in the code</source>
      <translation>代码里没有</translation>
    </message>
    <message>
      <source>not its check</source>
      <translation>不在检查范围</translation>
    </message>
    <message>
      <source>not yet committed</source>
      <translation>尚未提交</translation>
    </message>
    <message>
      <source>nothing</source>
      <translation>空值</translation>
    </message>
    <message>
      <source>nothing definite</source>
      <translation>没有明确结果</translation>
    </message>
    <message>
      <source>nothing for intent %1</source>
      <translation>意图 %1 没有写入</translation>
    </message>
    <message>
      <source>nothing is left to chance</source>
      <translation>没有任何随机因素</translation>
    </message>
    <message>
      <source>nothing more happens.</source>
      <translation>此后再无事件。</translation>
    </message>
    <message>
      <source>nothing was written</source>
      <translation>没有任何写入</translation>
    </message>
    <message>
      <source>ns, us, ms, s or min; by default the one that the file or its tool gives</source>
      <translation>ns、us、ms、s 或 min，默认取文件里标明的或生成它的工具所用的单位</translation>
    </message>
    <message>
      <source>occurrence %1</source>
      <translation>第 %1 次</translation>
    </message>
    <message>
      <source>of %1, %2 harmed</source>
      <translation>共 %1 个，%2 个受损</translation>
    </message>
    <message>
      <source>of intent %1</source>
      <translation>（意图 %1 的）</translation>
    </message>
    <message>
      <source>off</source>
      <translation>关</translation>
    </message>
    <message>
      <source>offset committed</source>
      <translation>位点已提交</translation>
    </message>
    <message>
      <source>old snapshot</source>
      <translation>旧快照</translation>
    </message>
    <message>
      <source>on</source>
      <translation>开</translation>
    </message>
    <message>
      <source>once</source>
      <translation>一次</translation>
    </message>
    <message>
      <source>open transaction</source>
      <translation>未结束的事务</translation>
    </message>
    <message>
      <source>order %1</source>
      <translation>订单 %1</translation>
    </message>
    <message>
      <source>orphaned by the crash</source>
      <translation>崩溃后遗留</translation>
    </message>
    <message>
      <source>orphaned key</source>
      <translation>遗留的键</translation>
    </message>
    <message>
      <source>other node</source>
      <translation>其他节点</translation>
    </message>
    <message>
      <source>out of order</source>
      <translation>乱序</translation>
    </message>
    <message>
      <source>out of time</source>
      <translation>超过时限</translation>
    </message>
    <message>
      <source>over the newer value of intent %1</source>
      <translation>覆盖了意图 %1 的新值</translation>
    </message>
    <message>
      <source>own</source>
      <translation>各自独立</translation>
    </message>
    <message>
      <source>own key</source>
      <translation>自己的键</translation>
    </message>
    <message>
      <source>page %1</source>
      <translation>页面 %1</translation>
    </message>
    <message>
      <source>paid</source>
      <translation>已支付</translation>
    </message>
    <message>
      <source>pairs needs a table whose keys are texts or whole numbers.</source>
      <translation>pairs 需要键为文本或整数的表。</translation>
    </message>
    <message>
      <source>partial result</source>
      <translation>部分完成</translation>
    </message>
    <message>
      <source>partition %1, offset %2</source>
      <translation>分区 %1，位点 %2</translation>
    </message>
    <message>
      <source>passed</source>
      <translation>放行</translation>
    </message>
    <message>
      <source>passes a limit</source>
      <translation>超过上限</translation>
    </message>
    <message>
      <source>paused</source>
      <translation>停顿</translation>
    </message>
    <message>
      <source>paused %1</source>
      <translation>停顿 %1</translation>
    </message>
    <message>
      <source>perhaps %1, on too little evidence (at most %2)</source>
      <translation>可能为%1，但证据不足（至多%2）</translation>
    </message>
    <message>
      <source>poll</source>
      <translation>轮询</translation>
    </message>
    <message>
      <source>publish</source>
      <translation>发消息</translation>
    </message>
    <message>
      <source>publish receipt</source>
      <translation>发送确认</translation>
    </message>
    <message>
      <source>published message</source>
      <translation>生产者消息</translation>
    </message>
    <message>
      <source>queued %1</source>
      <translation>排队 %1</translation>
    </message>
    <message>
      <source>race</source>
      <translation>竞态</translation>
    </message>
    <message>
      <source>raised</source>
      <translation>抬高编号</translation>
    </message>
    <message>
      <source>read existing</source>
      <translation>回查</translation>
    </message>
    <message>
      <source>read status</source>
      <translation>查状态</translation>
    </message>
    <message>
      <source>read version</source>
      <translation>读版本号</translation>
    </message>
    <message>
      <source>reads an old snapshot</source>
      <translation>读到旧快照</translation>
    </message>
    <message>
      <source>rebalance</source>
      <translation>重平衡</translation>
    </message>
    <message>
      <source>refused by the full cache</source>
      <translation>缓存已满，被拒绝</translation>
    </message>
    <message>
      <source>refused by the provider</source>
      <translation>被渠道拒绝</translation>
    </message>
    <message>
      <source>refuses</source>
      <translation>拒绝</translation>
    </message>
    <message>
      <source>reject</source>
      <translation>拒绝</translation>
    </message>
    <message>
      <source>rejected</source>
      <translation>拒绝</translation>
    </message>
    <message>
      <source>relay message</source>
      <translation>转发消息</translation>
    </message>
    <message>
      <source>release lock</source>
      <translation>释放锁</translation>
    </message>
    <message>
      <source>released before the commit</source>
      <translation>提交前已释放</translation>
    </message>
    <message>
      <source>reloads</source>
      <translation>刷新页面</translation>
    </message>
    <message>
      <source>renew lock</source>
      <translation>锁续期</translation>
    </message>
    <message>
      <source>renewed</source>
      <translation>续期</translation>
    </message>
    <message>
      <source>repeated effect</source>
      <translation>重复的效果</translation>
    </message>
    <message>
      <source>replay</source>
      <translation>返回原结果</translation>
    </message>
    <message>
      <source>reply lost</source>
      <translation>回复丢失</translation>
    </message>
    <message>
      <source>request</source>
      <translation>请求</translation>
    </message>
    <message>
      <source>request id %1</source>
      <translation>请求 ID %1</translation>
    </message>
    <message>
      <source>response</source>
      <translation>响应</translation>
    </message>
    <message>
      <source>response to the gateway</source>
      <translation>给网关的响应</translation>
    </message>
    <message>
      <source>resubmits</source>
      <translation>重新提交</translation>
    </message>
    <message>
      <source>rolled back</source>
      <translation>已回滚</translation>
    </message>
    <message>
      <source>rolls back</source>
      <translation>回滚</translation>
    </message>
    <message>
      <source>row in the database</source>
      <translation>数据库中的行</translation>
    </message>
    <message>
      <source>row in the outbox</source>
      <translation>发件箱中的行</translation>
    </message>
    <message>
      <source>running</source>
      <translation>运行中</translation>
    </message>
    <message>
      <source>same id: not stored again</source>
      <translation>ID 相同：不再保存</translation>
    </message>
    <message>
      <source>sent</source>
      <translation>已发送</translation>
    </message>
    <message>
      <source>sent again</source>
      <translation>重发</translation>
    </message>
    <message>
      <source>set</source>
      <translation>写下占位</translation>
    </message>
    <message>
      <source>set by %1, %2 left</source>
      <translation>由%1设置，剩余 %2</translation>
    </message>
    <message>
      <source>set by %1, with no TTL</source>
      <translation>由%1设置，无 TTL</translation>
    </message>
    <message>
      <source>set marker</source>
      <translation>写占位</translation>
    </message>
    <message>
      <source>set, TTL %1</source>
      <translation>已设置，TTL %1</translation>
    </message>
    <message>
      <source>since first click</source>
      <translation>距首次点击</translation>
    </message>
    <message>
      <source>since the start</source>
      <translation>自开始起</translation>
    </message>
    <message>
      <source>skip</source>
      <translation>跳过</translation>
    </message>
    <message>
      <source>some intents are scripted</source>
      <translation>部分意图由脚本指定</translation>
    </message>
    <message>
      <source>spent</source>
      <translation>用掉 Token</translation>
    </message>
    <message>
      <source>stale ack ignored</source>
      <translation>忽略过时的确认</translation>
    </message>
    <message>
      <source>stale read</source>
      <translation>读到旧数据</translation>
    </message>
    <message>
      <source>stale value</source>
      <translation>旧值覆盖</translation>
    </message>
    <message>
      <source>stale write</source>
      <translation>覆盖新值的写入</translation>
    </message>
    <message>
      <source>started</source>
      <translation>开始防抖</translation>
    </message>
    <message>
      <source>starts</source>
      <translation>发起</translation>
    </message>
    <message>
      <source>starts again</source>
      <translation>再次发起</translation>
    </message>
    <message>
      <source>step</source>
      <translation>步骤</translation>
    </message>
    <message>
      <source>store message</source>
      <translation>保存消息</translation>
    </message>
    <message>
      <source>store result</source>
      <translation>存结果</translation>
    </message>
    <message>
      <source>stored</source>
      <translation>已存入</translation>
    </message>
    <message>
      <source>stuck</source>
      <translation>滞留</translation>
    </message>
    <message>
      <source>submit</source>
      <translation>发起请求</translation>
    </message>
    <message>
      <source>success</source>
      <translation>成功</translation>
    </message>
    <message>
      <source>such as %1</source>
      <translation>如 %1</translation>
    </message>
    <message>
      <source>take lock</source>
      <translation>加锁</translation>
    </message>
    <message>
      <source>taken</source>
      <translation>加锁</translation>
    </message>
    <message>
      <source>the %1</source>
      <translation>%1</translation>
    </message>
    <message>
      <source>the %1 came too late</source>
      <translation>%1来得太晚</translation>
    </message>
    <message>
      <source>the %1 was lost</source>
      <translation>%1丢了</translation>
    </message>
    <message>
      <source>the %1 was still on its way</source>
      <translation>%1还在路上</translation>
    </message>
    <message>
      <source>the %2 was delayed by %3</source>
      <translation>%2延迟了%3</translation>
    </message>
    <message>
      <source>the RPC hop</source>
      <translation>RPC 框架</translation>
    </message>
    <message>
      <source>the ack timeout ran out, because %1</source>
      <translation>确认超时，因为%1</translation>
    </message>
    <message>
      <source>the built-in lessons</source>
      <translation>内置课程</translation>
    </message>
    <message>
      <source>the buyer</source>
      <translation>买家</translation>
    </message>
    <message>
      <source>the cache fails over at %1 and loses its last %2</source>
      <translation>缓存在 %1 主从切换，丢失最近 %2 的数据</translation>
    </message>
    <message>
      <source>the cache goes down at %1 for %2</source>
      <translation>缓存从 %1 起不可用，持续 %2</translation>
    </message>
    <message>
      <source>the cache is wiped at %1</source>
      <translation>缓存在 %1 被清空</translation>
    </message>
    <message>
      <source>the code</source>
      <translation>代码</translation>
    </message>
    <message>
      <source>the consumers rebalance at %1</source>
      <translation>消费者在 %1 重平衡</translation>
    </message>
    <message>
      <source>the consumers were killed with the message unacknowledged</source>
      <translation>消息尚未确认，消费者就被终止</translation>
    </message>
    <message>
      <source>the debounce</source>
      <translation>防抖</translation>
    </message>
    <message>
      <source>the design that was searched</source>
      <translation>正在搜索的设计</translation>
    </message>
    <message>
      <source>the fence</source>
      <translation>Fencing 校验</translation>
    </message>
    <message>
      <source>the gateway</source>
      <translation>网关</translation>
    </message>
    <message>
      <source>the handler crashes before %1</source>
      <translation>处理程序在%1之前崩溃</translation>
    </message>
    <message>
      <source>the handler pauses for %2 before %1</source>
      <translation>处理程序在%1之前停顿 %2</translation>
    </message>
    <message>
      <source>the handler throws at %1</source>
      <translation>处理程序在%1时抛出异常</translation>
    </message>
    <message>
      <source>the lock</source>
      <translation>锁</translation>
    </message>
    <message>
      <source>the look-up</source>
      <translation>查重</translation>
    </message>
    <message>
      <source>the marker</source>
      <translation>占位</translation>
    </message>
    <message>
      <source>the network delivered the %1 twice</source>
      <translation>网络把%1送达了两次</translation>
    </message>
    <message>
      <source>the node is killed at %1</source>
      <translation>节点在 %1 被终止</translation>
    </message>
    <message>
      <source>the order of the steps</source>
      <translation>步骤顺序</translation>
    </message>
    <message>
      <source>the provider refused “%2” of %1</source>
      <translation>渠道拒绝了%1的“%2”</translation>
    </message>
    <message>
      <source>the provider's key</source>
      <translation>渠道幂等键</translation>
    </message>
    <message>
      <source>the publisher</source>
      <translation>生产者</translation>
    </message>
    <message>
      <source>the record</source>
      <translation>幂等记录</translation>
    </message>
    <message>
      <source>the relay</source>
      <translation>中继</translation>
    </message>
    <message>
      <source>the replica is %1 behind</source>
      <translation>从库落后 %1</translation>
    </message>
    <message>
      <source>the reply to %1 is lost</source>
      <translation>%1的回复丢失</translation>
    </message>
    <message>
      <source>the reply to “%2” of %1 was lost</source>
      <translation>%1的“%2”的回复丢失</translation>
    </message>
    <message>
      <source>the result cache</source>
      <translation>结果缓存</translation>
    </message>
    <message>
      <source>the row in “%1”</source>
      <translation>“%1”中的行</translation>
    </message>
    <message>
      <source>the scheduler</source>
      <translation>调度器</translation>
    </message>
    <message>
      <source>the state check</source>
      <translation>状态校验</translation>
    </message>
    <message>
      <source>the sweep goes no further.</source>
      <translation>扫描到此为止。</translation>
    </message>
    <message>
      <source>the token</source>
      <translation>Token</translation>
    </message>
    <message>
      <source>the unique index</source>
      <translation>唯一索引</translation>
    </message>
    <message>
      <source>the user clicks again after %1</source>
      <translation>用户在 %1 后再次点击</translation>
    </message>
    <message>
      <source>the user reloads after %1</source>
      <translation>用户在 %1 后刷新页面</translation>
    </message>
    <message>
      <source>the value of intent %1</source>
      <translation>意图 %1 的值</translation>
    </message>
    <message>
      <source>the version check</source>
      <translation>乐观锁</translation>
    </message>
    <message>
      <source>throws</source>
      <translation>抛出异常</translation>
    </message>
    <message>
      <source>throws at “%1”</source>
      <translation>在“%1”处抛出异常</translation>
    </message>
    <message>
      <source>time ran out</source>
      <translation>时间已到</translation>
    </message>
    <message>
      <source>timeout</source>
      <translation>超时</translation>
    </message>
    <message>
      <source>token %1</source>
      <translation>Token %1</translation>
    </message>
    <message>
      <source>too rare to measure (at most %1)</source>
      <translation>罕见到无法测量（至多 %1）</translation>
    </message>
    <message>
      <source>too slow</source>
      <translation>过慢</translation>
    </message>
    <message>
      <source>transaction aborted</source>
      <translation>事务中止</translation>
    </message>
    <message>
      <source>try %1</source>
      <translation>第 %1 次尝试</translation>
    </message>
    <message>
      <source>turned away</source>
      <translation>被拒之门外</translation>
    </message>
    <message>
      <source>uncommitted</source>
      <translation>未提交</translation>
    </message>
    <message>
      <source>uncommitted key</source>
      <translation>未提交的键</translation>
    </message>
    <message>
      <source>unconfirmed intent</source>
      <translation>结果不明</translation>
    </message>
    <message>
      <source>undecided</source>
      <translation>未定</translation>
    </message>
    <message>
      <source>unknown</source>
      <translation>未知</translation>
    </message>
    <message>
      <source>unlimited</source>
      <translation>不限</translation>
    </message>
    <message>
      <source>unsent</source>
      <translation>未发送</translation>
    </message>
    <message>
      <source>up to %1 faults</source>
      <translation>至多 %1 个故障</translation>
    </message>
    <message>
      <source>up to 1 fault</source>
      <translation>至多 1 个故障</translation>
    </message>
    <message>
      <source>used</source>
      <translation>用掉这个键</translation>
    </message>
    <message>
      <source>user %1</source>
      <translation>用户 %1</translation>
    </message>
    <message>
      <source>valid for %1</source>
      <translation>有效期 %1</translation>
    </message>
    <message>
      <source>version %1</source>
      <translation>版本 %1</translation>
    </message>
    <message>
      <source>version read again</source>
      <translation>重读了版本号</translation>
    </message>
    <message>
      <source>waiting</source>
      <translation>等待中</translation>
    </message>
    <message>
      <source>waits for a commit</source>
      <translation>等待提交</translation>
    </message>
    <message>
      <source>warning: %1</source>
      <translation>警告：%1</translation>
    </message>
    <message>
      <source>when %1.</source>
      <translation>条件：%1。</translation>
    </message>
    <message>
      <source>work</source>
      <translation>业务处理</translation>
    </message>
    <message>
      <source>write</source>
      <translation>写入</translation>
    </message>
    <message>
      <source>write by %1</source>
      <translation>%1的写入</translation>
    </message>
    <message>
      <source>write with no effect yet</source>
      <translation>尚未生效的写入</translation>
    </message>
    <message>
      <source>written</source>
      <translation>写入</translation>
    </message>
    <message>
      <source>written by %1</source>
      <translation>由%1写入</translation>
    </message>
    <message>
      <source>wrongly stopped</source>
      <translation>误拦</translation>
    </message>
    <message>
      <source>“%1”</source>
      <translation>“%1”</translation>
    </message>
    <message>
      <source>“%1” has been changed outside this window, so it was not saved over.

Save your version under another name, or load the file. Undo then brings your settings back.</source>
      <translation>“%1”已在此窗口之外被更改，因此没有覆盖它。

可以把你的版本另存为其他名称，或载入该文件；载入后用“撤销”可找回你的设置。</translation>
    </message>
    <message>
      <source>“%1” has changes that are not saved.</source>
      <translation>“%1”有未保存的修改。</translation>
    </message>
    <message>
      <source>“%1”, too late</source>
      <translation>“%1”，来晚了</translation>
    </message>
    <message>
      <source>“%2” of %1 finds it there.</source>
      <translation>%1的“%2”：已存在。</translation>
    </message>
    <message>
      <source>“%2” of %1 finds nothing there.</source>
      <translation>%1的“%2”：不存在。</translation>
    </message>
    <message>
      <source>“%2” of %1 finds the cache down or full.</source>
      <translation>%1的“%2”：缓存不可用或已满。</translation>
    </message>
    <message>
      <source>“%2” of %1 found the cache down or full</source>
      <translation>%1的“%2”发现缓存不可用或已满</translation>
    </message>
    <message>
      <source>“%2” of %1 is done.</source>
      <translation>%1的“%2”：完成。</translation>
    </message>
    <message>
      <source>“%2” of %1 is refused.</source>
      <translation>%1的“%2”：被拒绝。</translation>
    </message>
    <message>
      <source>“%2” of %1 is rolled back.</source>
      <translation>%1的“%2”被回滚。</translation>
    </message>
    <message>
      <source>“%2” of %1 met a deadlock</source>
      <translation>%1的“%2”遇到了死锁</translation>
    </message>
    <message>
      <source>“%2” of %1 ran out of time</source>
      <translation>%1的“%2”超过了时限</translation>
    </message>
    <message>
      <source>“%2” of %1 read a replica that was behind</source>
      <translation>%1的“%2”读到了落后的从库</translation>
    </message>
    <message>
      <source>“%2” of %1 reads a replica that lacks the latest change.</source>
      <translation>%1的“%2”读的是从库，其中没有最新的修改。</translation>
    </message>
    <message>
      <source>“%2” of %1 runs out of time and throws.</source>
      <translation>%1的“%2”：超过时限，抛出异常。</translation>
    </message>
    <message>
      <source>“%2” of %1 saw an old snapshot</source>
      <translation>%1的“%2”读到了旧快照</translation>
    </message>
    <message>
      <source>“%2” of %1 sees its transaction's snapshot, which lacks the latest write.</source>
      <translation>%1的“%2”看到的是事务的快照，其中没有最新的写入。</translation>
    </message>
    <message>
      <source>“%2” of %1 takes effect, which makes %3.</source>
      <translation>%1的“%2”生效，这已是第 %3 次。</translation>
    </message>
    <message>
      <source>“%2” of %1 takes effect.</source>
      <translation>%1的“%2”生效。</translation>
    </message>
    <message>
      <source>“%2” of %1 threw in a transaction that the duplicate key had aborted</source>
      <translation>%1的“%2”在已因键冲突而中止的事务里抛出异常</translation>
    </message>
    <message>
      <source>“%2” of %1 throws: the duplicate key has aborted its transaction.</source>
      <translation>%1的“%2”抛出异常：键冲突已使事务中止。</translation>
    </message>
    <message>
      <source>“%2” of %1 waits for an uncommitted write.</source>
      <translation>%1的“%2”：等待另一个写入提交。</translation>
    </message>
    <message>
      <source>“%2” of %1 was slowed to %3</source>
      <translation>%1的“%2”被拖慢到%3</translation>
    </message>
    <message>
      <source>“%2” of %1 would deadlock with another transaction, and throws.</source>
      <translation>%1的“%2”会与另一个事务死锁，于是抛出异常。</translation>
    </message>
    <message>
      <source>“%2” reaches %1, which no longer waits for it.</source>
      <translation>“%2”送达时，%1已不再等待。</translation>
    </message>
    <message>
      <source>✓ met, ? undecided, ✕ missed (pale: by another goal).</source>
      <translation>✓ 达标，? 未定，✕ 未达标（浅色：因其他目标）。</translation>
    </message>
    <message>
      <source>✓ met, ? undecided, ✕ missed. Dotted: a goal.</source>
      <translation>✓ 达标，? 未定，✕ 未达标。点线：目标。</translation>
    </message>
  </context>
  <context>
    <name>scenarios</name>
    <message>
      <source>10,000 orders through three layers</source>
      <translation>一万笔订单，三层防护</translation>
    </message>
    <message>
      <source>10,000 orders with no defence</source>
      <translation>一万笔订单，没有防护</translation>
    </message>
    <message>
      <source>A 30 s lease, renewed every 10 s, covers 45 s of work, so tryLock turns a second click away. A long pause stops the renewals too, and the click gets in.</source>
      <translation>租约 30 s，每 10 s 续期一次，足以覆盖 45 s 的业务，所以 tryLock 能挡住第二次点击。长时间停顿时续期也会停，这次点击就进来了。</translation>
    </message>
    <message>
      <source>A FIFO queue's deduplication window</source>
      <translation>FIFO 队列的去重窗口</translation>
    </message>
    <message>
      <source>A Kafka consumer with an inbox</source>
      <translation>带收件箱的 Kafka 消费者</translation>
    </message>
    <message>
      <source>A charge comes before the guarded write.</source>
      <translation>扣款发生在受保护的写入之前。</translation>
    </message>
    <message>
      <source>A conflict returns the order that is already there.</source>
      <translation>冲突时返回已有的订单。</translation>
    </message>
    <message>
      <source>A consumer that relies on the index alone.</source>
      <translation>消费者只靠唯一索引。</translation>
    </message>
    <message>
      <source>A crash after marking</source>
      <translation>占位之后崩溃</translation>
    </message>
    <message>
      <source>A crash takes the claim back with the order, and a second click waits for the first to commit.</source>
      <translation>崩溃时占位随订单一起撤销，第二次点击则等待第一次提交。</translation>
    </message>
    <message>
      <source>A crashed holder</source>
      <translation>持锁时崩溃</translation>
    </message>
    <message>
      <source>A double click</source>
      <translation>一次双击</translation>
    </message>
    <message>
      <source>A double click and a lost ack meet a token, a lock, a marker and an index.</source>
      <translation>一次双击加一次确认丢失，遇上 Token、锁、占位和唯一索引。</translation>
    </message>
    <message>
      <source>A key at the provider, an index on the order, an outbox, and an inbox on the parcel. No two faults that search tries double or lose an effect. It assumes that the client keeps one request id and makes all three tries, that the provider never forgets a key, that no committed row is lost or deleted, and that the broker keeps what it confirms. Three faults can leave a charge with no order.</source>
      <translation>渠道有幂等键，订单有唯一索引，消息走发件箱，发货有收件箱。搜索尝试过的任意两个故障，都不会让效果重复或丢失。前提是：客户端始终使用同一个请求 ID 并用满三次尝试，渠道永久保留幂等键，已提交的行不会丢失或被删除，消息队列不会丢掉已确认收到的消息。三个故障则可能造成扣了款却没有订单。</translation>
    </message>
    <message>
      <source>A lock is not a memory</source>
      <translation>锁没有记忆</translation>
    </message>
    <message>
      <source>A lock that expires too soon</source>
      <translation>锁过期得太早</translation>
    </message>
    <message>
      <source>A lost ack</source>
      <translation>确认丢了</translation>
    </message>
    <message>
      <source>A lost acknowledgement brings the message back after 5 minutes, and again if that one is lost too. A marker must outlive the last delivery, and each hour of it costs memory.</source>
      <translation>确认丢失后，消息 5 分钟后重投；再丢就再投。占位必须撑到最后一次投递之后，而每多留一小时都要占用内存。</translation>
    </message>
    <message>
      <source>A lost response</source>
      <translation>响应丢了</translation>
    </message>
    <message>
      <source>A map in memory, behind two pods</source>
      <translation>两个 Pod，各用内存里的 Map</translation>
    </message>
    <message>
      <source>A marker with a lease</source>
      <translation>带租约的占位</translation>
    </message>
    <message>
      <source>A one-time token, checked and spent in one step.</source>
      <translation>一次性 Token，校验和删除一步完成。</translation>
    </message>
    <message>
      <source>A record answers the retry</source>
      <translation>用幂等记录答复重试</translation>
    </message>
    <message>
      <source>A reference design: charge, order and message</source>
      <translation>参考设计：扣款、订单与消息</translation>
    </message>
    <message>
      <source>A request that nginx may repeat runs on all three slow backends, unless the caller leaves first. A POST is repeated only with non_idempotent. Here “error” is a dead connection: by default nginx does not repeat a 500.</source>
      <translation>允许 nginx 重发的请求会在三台慢后端上各执行一遍，除非调用方先离开。POST 只有配置了 non_idempotent 才会重发。这里的“错误”指连接断开：nginx 默认不会因 500 重发。</translation>
    </message>
    <message>
      <source>A retry gets 409 while the first request runs, and its answer afterwards.</source>
      <translation>首次请求还在处理时，重试得到 409；处理完之后得到首次的结果。</translation>
    </message>
    <message>
      <source>A slow holder outlives its lock, then deletes that of the next.</source>
      <translation>持有者太慢，自己的锁过期了，随后删掉了下一个持有者的锁。</translation>
    </message>
    <message>
      <source>A token that expires while the buyer is still reading blocks the order. Each token that is never used, here because its request was lost, stays in the cache for its whole TTL.</source>
      <translation>买家还在看页面，Token 就过期了，订单会被误拦。没用掉的 Token（这里是因为请求丢了）则会在缓存里待满整个 TTL。</translation>
    </message>
    <message>
      <source>A token, a lock, a marker in the consumer and a unique index.</source>
      <translation>Token、锁、消费者里的占位，再加唯一索引。</translation>
    </message>
    <message>
      <source>A unique index</source>
      <translation>唯一索引</translation>
    </message>
    <message>
      <source>AWS Lambda Powertools</source>
      <translation>AWS Lambda Powertools</translation>
    </message>
    <message>
      <source>Ack timeout and work time</source>
      <translation>确认超时与业务耗时</translation>
    </message>
    <message>
      <source>After a crash, a retry gets through only if one is still to come when the lock expires. A longer timeout allows a longer lock, but keeps the caller waiting.</source>
      <translation>崩溃之后，只有锁过期时还有重试没发出，请求才能成功。超时越长，锁就可以越长，但调用方也等得越久。</translation>
    </message>
    <message>
      <source>All four layers</source>
      <translation>四层俱全</translation>
    </message>
    <message>
      <source>An optimistic lock that reads again</source>
      <translation>重读版本号的乐观锁</translation>
    </message>
    <message>
      <source>An outbox, and the inbox that it needs</source>
      <translation>发件箱，以及与之配套的收件箱</translation>
    </message>
    <message>
      <source>As @node-idempotency/core 1.0.7 does: SET NX, and any answer is kept. The handler throws after its write, so the repeat is told 500 of an order that exists.</source>
      <translation>与 @node-idempotency/core 1.0.7 的做法相同：SET NX，任何结果都保存。处理程序写入之后抛出异常，于是订单明明存在，重复请求得到的却是 500。</translation>
    </message>
    <message>
      <source>As Lambda Powertools 2.35 does with its context registered: SET NX, until the invocation would time out. A handler that is killed after its write leaves a claim that runs out, and the repeat writes again.</source>
      <translation>与注册了 context 的 Lambda Powertools 2.35 做法相同：SET NX，有效期到本次调用超时为止。处理程序写入之后被终止，它抢占的记录随后过期，重复请求又写了一次。</translation>
    </message>
    <message>
      <source>As express-idempotency 1.0.6 does: a GET, and then a SET. Two requests at once both find no record, and both run.</source>
      <translation>与 express-idempotency 1.0.6 的做法相同：先 GET，再 SET。两个请求同时到达，都没查到记录，于是都执行了。</translation>
    </message>
    <message>
      <source>Backoff under contention</source>
      <translation>高竞争下的退避</translation>
    </message>
    <message>
      <source>Both look before either writes.</source>
      <translation>两个请求都查完了，才开始写。</translation>
    </message>
    <message>
      <source>Code, mended: an index behind the lock</source>
      <translation>代码（已修复）：锁后面的唯一索引</translation>
    </message>
    <message>
      <source>Code, mended: the claim commits with the order</source>
      <translation>代码（已修复）：占位与订单一起提交</translation>
    </message>
    <message>
      <source>Code, mended: the message commits with the order</source>
      <translation>代码（已修复）：消息与订单一起提交</translation>
    </message>
    <message>
      <source>Code, mended: the same key on every charge</source>
      <translation>代码（已修复）：每次扣款都带同一个键</translation>
    </message>
    <message>
      <source>Code: a claim that outlives a crash</source>
      <translation>代码：崩溃后仍留着的占位</translation>
    </message>
    <message>
      <source>Code: a lock and a look-up</source>
      <translation>代码：一把锁加一次查询</translation>
    </message>
    <message>
      <source>Code: catch everything, and retry the charge</source>
      <translation>代码：捕获一切，再重试扣款</translation>
    </message>
    <message>
      <source>Code: look, then mark</source>
      <translation>代码：先查看，再标记</translation>
    </message>
    <message>
      <source>Code: write, then publish</source>
      <translation>代码：先写入，再发布</translation>
    </message>
    <message>
      <source>Debounce</source>
      <translation>防抖</translation>
    </message>
    <message>
      <source>Deleting another's lock</source>
      <translation>误删别人的锁</translation>
    </message>
    <message>
      <source>Dubbo: three attempts, writes too</source>
      <translation>Dubbo：尝试三次，写操作也不例外</translation>
    </message>
    <message>
      <source>Each attempt waits 1 s, and the next follows at once.</source>
      <translation>每次尝试等待 1 s，随后立即发起下一次。</translation>
    </message>
    <message>
      <source>Each instance of a scheduler fires the same job.</source>
      <translation>定时任务的每个实例都触发了同一个任务。</translation>
    </message>
    <message>
      <source>Each pod keeps its own records. The response is lost, and the retry reaches the other pod, which has never seen the key.</source>
      <translation>每个 Pod 各自保存幂等记录。响应丢了，重试落到另一个 Pod，而它从没见过这个键。</translation>
    </message>
    <message>
      <source>Each takes 4 s, but the 30 s ack timeout runs for all ten, and the last three outlast it. With a prefetch of 1 they wait in the broker, where no timer runs.</source>
      <translation>每条要处理 4 s，但 30 s 的确认超时对十条同时计时，最后三条就超时了。预取数改为 1，消息会留在队列里等待，那里不计时。</translation>
    </message>
    <message>
      <source>Every request that arrives is carried out.</source>
      <translation>每个到达的请求都会执行。</translation>
    </message>
    <message>
      <source>Fifty buyers update one versioned row at once. With short waits they collide again and again; with long ones the row stands idle while they wait.</source>
      <translation>五十个买家同时更新同一行带版本号的数据。等得短，就反复冲突；等得长，大家都在等，这一行却闲着。</translation>
    </message>
    <message>
      <source>For 5 min the queue drops a message that is sent again, so a lost receipt does no harm. The window covers sends only: after a lost ack, the one stored message is delivered twice.</source>
      <translation>5 min 之内，队列会丢弃重发的消息，所以回执丢了也无妨。但去重窗口只管发送：确认丢失后，保存下来的那一条消息仍会投递两次。</translation>
    </message>
    <message>
      <source>Four layers</source>
      <translation>四层防护</translation>
    </message>
    <message>
      <source>Get, then delete: the token race</source>
      <translation>先查再删：Token 的竞态</translation>
    </message>
    <message>
      <source>Idempotency-Key record</source>
      <translation>Idempotency-Key 幂等记录</translation>
    </message>
    <message>
      <source>Kafka: killed before the commit</source>
      <translation>Kafka：提交位点之前被杀</translation>
    </message>
    <message>
      <source>Keys are kept for 24 h with their first answer, even a 500. This one is lost on its way, so the Node client retries. It gets the stored 500, and stops as Stripe-Should-Retry tells it to.</source>
      <translation>键和首次结果一起保留 24 h，哪怕结果是 500。这次的 500 在途中丢了，于是 Node 客户端重试。它拿到保存的 500，并按 Stripe-Should-Retry 的指示不再重试。</translation>
    </message>
    <message>
      <source>Lock</source>
      <translation>锁</translation>
    </message>
    <message>
      <source>Lock + select, then insert</source>
      <translation>锁 + 先查后插</translation>
    </message>
    <message>
      <source>Lock TTL</source>
      <translation>锁的 TTL</translation>
    </message>
    <message>
      <source>Lock TTL and client timeout</source>
      <translation>锁的 TTL 与客户端超时</translation>
    </message>
    <message>
      <source>Marker TTL, redelivery and memory</source>
      <translation>占位的 TTL、重投与内存</translation>
    </message>
    <message>
      <source>Middleware that reads, then claims</source>
      <translation>先查再抢占的中间件</translation>
    </message>
    <message>
      <source>Middleware that stores failures</source>
      <translation>连失败也保存的中间件</translation>
    </message>
    <message>
      <source>Middleware whose claim has a deadline</source>
      <translation>抢占会过期的中间件</translation>
    </message>
    <message>
      <source>MySQL: a duplicate that cannot be found</source>
      <translation>MySQL：明明冲突，却查不到</translation>
    </message>
    <message>
      <source>No defence</source>
      <translation>无防护</translation>
    </message>
    <message>
      <source>One execution at a time for each user and item.</source>
      <translation>同一用户、同一商品，同时只有一次执行。</translation>
    </message>
    <message>
      <source>One job, two instances</source>
      <translation>一个任务，两个实例</translation>
    </message>
    <message>
      <source>One order, told that it failed</source>
      <translation>订单成了，却提示失败</translation>
    </message>
    <message>
      <source>One order, two charges</source>
      <translation>一笔订单，两次扣款</translation>
    </message>
    <message>
      <source>Payment + index</source>
      <translation>支付 + 唯一索引</translation>
    </message>
    <message>
      <source>PostgreSQL: no reading after a duplicate key</source>
      <translation>PostgreSQL：唯一键冲突后无法再查询</translation>
    </message>
    <message>
      <source>Powertools: the payload is the key</source>
      <translation>Powertools：请求内容就是键</translation>
    </message>
    <message>
      <source>Queue + index</source>
      <translation>消息队列 + 唯一索引</translation>
    </message>
    <message>
      <source>Random losses, double clicks and crashes.</source>
      <translation>随机的丢包、双击和崩溃。</translation>
    </message>
    <message>
      <source>Records last 1 h. Without the Lambda context, one left in progress by a crash has no earlier deadline.</source>
      <translation>记录保留 1 h。没有 Lambda 上下文时，崩溃遗留的“处理中”记录不会提前过期。</translation>
    </message>
    <message>
      <source>Redisson: a lock with a watchdog</source>
      <translation>Redisson：带看门狗的锁</translation>
    </message>
    <message>
      <source>Retries multiply</source>
      <translation>层层重试</translation>
    </message>
    <message>
      <source>Select, then insert</source>
      <translation>先查后插</translation>
    </message>
    <message>
      <source>Stripe: failures are replayed too</source>
      <translation>Stripe：失败的结果也原样返回</translation>
    </message>
    <message>
      <source>Ten messages fetched at once</source>
      <translation>一次预取十条消息</translation>
    </message>
    <message>
      <source>The IETF Idempotency-Key header</source>
      <translation>IETF 的 Idempotency-Key 请求头</translation>
    </message>
    <message>
      <source>The broker delivers the message again.</source>
      <translation>消息队列重投了这条消息。</translation>
    </message>
    <message>
      <source>The claim is now atomic. But it stays when its handler dies, and the retry is told that all is done.</source>
      <translation>占位现在是原子的了。但处理程序崩溃后它还在，于是重试被告知一切已完成。</translation>
    </message>
    <message>
      <source>The client, the gateway and the RPC hop each try twice, because the work is slower than their timeouts.</source>
      <translation>业务耗时超过了各层的超时时间，客户端、网关和 RPC 框架各尝试两次。</translation>
    </message>
    <message>
      <source>The consumer finishes three records, and is killed before it commits their offset. All three come again. Each is in a table of processed messages that committed with its order, and is skipped.</source>
      <translation>消费者处理完三条消息，还没提交位点就被终止。三条全部重投。每一条都已记入与订单一起提交的已处理消息表，于是都被跳过。</translation>
    </message>
    <message>
      <source>The dual write</source>
      <translation>双写</translation>
    </message>
    <message>
      <source>The duplicate key aborts the transaction, so the read of the existing order throws. Read it back in a new transaction.</source>
      <translation>唯一键冲突使事务中止，查询已有订单时会抛异常。请改为在新事务里回查。</translation>
    </message>
    <message>
      <source>The first answer is stored and replayed.</source>
      <translation>保存首次的结果，之后原样返回。</translation>
    </message>
    <message>
      <source>The handler dies between the two. The retry finds the order and skips the message, so nothing is shipped.</source>
      <translation>处理程序在两步之间崩溃。重试发现订单已在，便跳过了消息，结果没有发货。</translation>
    </message>
    <message>
      <source>The handler looks for the order before it makes one.</source>
      <translation>处理程序先查订单，没有才创建。</translation>
    </message>
    <message>
      <source>The index guards the row, but the charge comes before it.</source>
      <translation>唯一索引守住了数据行，可扣款发生在它之前。</translation>
    </message>
    <message>
      <source>The key is a hash of the payload. With no request id in it, a buyer who wants the same item again within the hour is handed the first order's answer.</source>
      <translation>键是请求内容的哈希。内容里没有请求 ID 时，买家一小时内再买同一件商品，拿到的是第一笔订单的结果。</translation>
    </message>
    <message>
      <source>The lease of the crashed consumer runs out, and a later delivery does the work.</source>
      <translation>崩溃消费者的租约到期，后来的一次投递完成了业务。</translation>
    </message>
    <message>
      <source>The lock is released before the retry comes, so no TTL helps.</source>
      <translation>重试到来之前锁已经释放，TTL 再长也没用。</translation>
    </message>
    <message>
      <source>The lock lasts only half as long as the work, so the retry walks in. Raise the TTL, and see what the caller hears instead.</source>
      <translation>锁的时长只有业务耗时的一半，重试就进来了。调大 TTL，看看调用方又会得到什么。</translation>
    </message>
    <message>
      <source>The lock outlasts every retry. Shorten its TTL to let one in.</source>
      <translation>所有重试都结束了，锁还在。缩短 TTL，才能放一个进来。</translation>
    </message>
    <message>
      <source>The lock still expires. One word differs on line 9, and the database refuses the second order.</source>
      <translation>锁仍会过期。第 9 行只改了一个词，数据库就拒绝了第二笔订单。</translation>
    </message>
    <message>
      <source>The look-up and the write happen under one lock.</source>
      <translation>查询和写入在同一把锁里完成。</translation>
    </message>
    <message>
      <source>The marker says done, and the index is never reached.</source>
      <translation>占位表示已处理，消息根本走不到唯一索引。</translation>
    </message>
    <message>
      <source>The message commits with the order, so a crash after the write loses nothing. A relay that dies before it marks the row publishes twice, and the inbox drops the second.</source>
      <translation>消息与订单一起提交，所以写入之后崩溃也不会丢消息。中继若在标记该行之前崩溃，消息会发送两次，第二条由收件箱丢弃。</translation>
    </message>
    <message>
      <source>The next holder looks for an order that is not yet visible.</source>
      <translation>下一个持有者去查订单，可它还不可见。</translation>
    </message>
    <message>
      <source>The order and its message are stored together or not at all, and the relay publishes it.</source>
      <translation>订单和它的消息要么一起存入，要么都不存，再由中继发布。</translation>
    </message>
    <message>
      <source>The order is made, but offsets are committed only every 5 s, so the next owner makes it again. Move the kill past 5 s, and nothing is repeated.</source>
      <translation>订单已经创建，但位点每 5 s 才提交一次，于是接手的消费者又创建了一遍。把杀进程的时间挪到 5 s 之后，就不会重复。</translation>
    </message>
    <message>
      <source>The order is made, but the caller cannot know it and tries again.</source>
      <translation>订单已经创建，但调用方无从得知，于是重试。</translation>
    </message>
    <message>
      <source>The page swallows a click that follows another closely.</source>
      <translation>页面忽略紧跟着的第二次点击。</translation>
    </message>
    <message>
      <source>The provider knows the second call by its key, and charges once.</source>
      <translation>渠道凭键认出第二次调用，只扣款一次。</translation>
    </message>
    <message>
      <source>The reply to the charge is lost, which looks like a failure. The loop charges again with no key.</source>
      <translation>扣款的回复丢了，看起来像是失败。循环没带键就又扣了一次。</translation>
    </message>
    <message>
      <source>The retry gets the stored answer of the first request.</source>
      <translation>重试拿到的是首次请求保存下来的结果。</translation>
    </message>
    <message>
      <source>The retry looks for the order just before it is written. Its transaction keeps that snapshot, so after the duplicate key it still finds nothing. Read it back in a new transaction.</source>
      <translation>重试恰好在订单写入之前查了一次。它的事务一直沿用那份快照，所以唯一键冲突之后仍然查不到。请改为在新事务里回查。</translation>
    </message>
    <message>
      <source>The retry reads the new version, so its write is accepted too.</source>
      <translation>重试读到了新的版本号，它的写入也就成功了。</translation>
    </message>
    <message>
      <source>The same traffic with a token, a lock and an index. Nothing is doubled, but many are misled.</source>
      <translation>同样的流量，加上 Token、锁和唯一索引。没有重复，但很多人被误导了。</translation>
    </message>
    <message>
      <source>The second check lands between the first check and its delete.</source>
      <translation>第二次校验恰好落在第一次校验和删除之间。</translation>
    </message>
    <message>
      <source>The second write meets the first, and returns it.</source>
      <translation>第二次写入与第一次冲突，于是返回已有的那一行。</translation>
    </message>
    <message>
      <source>The service saves the order, and dies before it publishes. The retry meets the index and answers success, so nothing is ever shipped.</source>
      <translation>服务保存了订单，还没发消息就崩溃了。重试遇到唯一索引冲突，返回成功，于是这笔订单永远不会发货。</translation>
    </message>
    <message>
      <source>The token refuses the retry, so the buyer hears of a failure.</source>
      <translation>Token 拒绝了重试，买家看到的是失败。</translation>
    </message>
    <message>
      <source>The work outlasts the lock. The retry takes the lock, finds no order yet, and makes another.</source>
      <translation>工作比锁的寿命更长。重试拿到了锁，还没查到订单，于是又下了一单。</translation>
    </message>
    <message>
      <source>Three layers in the service.</source>
      <translation>服务里的三层防护。</translation>
    </message>
    <message>
      <source>Token</source>
      <translation>Token</translation>
    </message>
    <message>
      <source>Token + lock + index</source>
      <translation>Token + 锁 + 唯一索引</translation>
    </message>
    <message>
      <source>Token TTL and time on the page</source>
      <translation>Token 的 TTL 与页面停留时间</translation>
    </message>
    <message>
      <source>Too short, and every delivery is spent inside a crashed consumer's lease, so the message is lost. Too long, and a message comes back after its marker has expired. In between, 0.1% are still duplicated: one crash in five falls between the write and “done”. Only a unique index removes those.</source>
      <translation>太短，所有投递都耗在崩溃消费者的租约期内，消息就丢了。太长，消息要等到占位过期之后才回来。在两者之间，仍有 0.1% 重复：每五次崩溃就有一次落在写库之后、标记“已完成”之前。只有唯一索引能消除这些重复。</translation>
    </message>
    <message>
      <source>Too short, and the lock expires under slow work, so a retry runs beside it. Too long, and a crashed holder's lock outlasts every retry: the order is blocked, or made and never confirmed.</source>
      <translation>太短，锁会在慢请求处理期间过期，重试与它并发执行。太长，持有者崩溃后，所有重试都等不到锁过期：订单被误拦，或者已经创建却结果不明。</translation>
    </message>
    <message>
      <source>Two clicks both look before either has left its mark.</source>
      <translation>两次点击都在对方留下标记之前查看。</translation>
    </message>
    <message>
      <source>Two clicks, 80 ms apart, with no defence.</source>
      <translation>两次点击相隔 80 ms，没有任何防护。</translation>
    </message>
    <message>
      <source>Two events set one status. The record stops the repeat of the second. The first comes a minute late under an id of its own, and puts the old status back. Only a write that must be newer stops that.</source>
      <translation>两个事件设置同一个状态。幂等记录拦下了第二个事件的重复请求。第一个事件带着自己的 ID 晚到一分钟，把状态改回了旧值。只有规定只接受较新的值，才能拦住它。</translation>
    </message>
    <message>
      <source>Unique index</source>
      <translation>唯一索引</translation>
    </message>
    <message>
      <source>Unlocking before the commit</source>
      <translation>先释放锁，后提交</translation>
    </message>
    <message>
      <source>Webhooks: repeated and out of order</source>
      <translation>Webhook：重复与乱序</translation>
    </message>
    <message>
      <source>nginx: the next server after 60 s</source>
      <translation>nginx：60 s 后换下一台</translation>
    </message>
  </context>
</TS>
