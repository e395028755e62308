// Notes as four programs write them.

const obsidian = (n) => [
  `Areas/${['Home', 'Work', 'Café & Co'][n % 3]}/Idea ${n}.md`,
  `${n % 8 === 0 ? '' : `---\naliases:\n  - Thought ${n}\ntags:\n  - idea\n  # reviewed each May\n  - area/home\ncssclasses: []\ncreated: 2026-03-0${(n % 9) + 1}\nrating:\n---\n`}Links to [[Idea ${n + 4}]] and [[Idea 0#Tasks|the first]].  
A second line about kestrel${n}.

> [!note]- Folded
> %% hidden %% ==marked== #inline/tag ^block${n}

## Tasks
- [ ] open
\t- [x] nested, with a tab
\t  \`\`\`js
\t  indented()
\t  \`\`\`
\`\`\`dataview
TABLE rating FROM #idea
\`\`\`
![[sketch.png|300]]

$$e^{i\\pi} = -1$$`,
];

const jekyll = (n) => [
  `_posts/2026-01-01-post-${n}.${n % 3 ? 'md' : 'markdown'}`,
  `---
layout: post   # the usual one
title:  "Post ${n}: a 'quoted' title"
date:   2026-01-01 10:00:00 +0100
categories: jekyll update
tags: [ruby, blog]
version: 1.10
---
Intro about kestrel${n}.
<!--more-->

{% highlight ruby %}
puts 1
{% endhighlight %}

~~~ ruby
def a

end

~~~



![Logo]({{ site.baseurl }}/assets/logo.svg)
`.replaceAll('\n', n % 8 === 1 ? '\r\n' : '\n'),
];

const hugo = (n) => [
  `content/docs/page-${n}/index.md`,
  `${n % 8 === 2 ? '\uFEFF' : ''}+++
# Written by hugo new
title = 'Page ${n}'
date = 2026-02-03T04:05:06Z
tags = ["docs", "hugo"] # shown in the footer

[params]
  weight = ${n}
+++

Text about kestrel${n}.

{{< figure src="/images/plot.png" >}}

\`\`\`\`go {linenos=table title="main.go"}
// \`\`\` stays inside
func main() {}
\`\`\`\`

\`\`\`python
x = 1
\`\`\`

\`\`\`
plain
\`\`\`

`,
];

const basicMemory = (n) => [
  `Decision ${n}.md`,
  `---
title: Decision ${n}
type: note
permalink: decisions/decision-${n}
tags:
- decision
---

# Decision ${n}

## Observations
- [tech] Uses kestrel${n} #storage
- [risk] 日本語 and emoji 🎉

## Relations
- relates_to [[Decision ${n + 4}]]
`,
];

export const IMAGES = {
  'attachments/sketch.png': 'a sketch',
  'assets/logo.svg': '<svg xmlns="http://www.w3.org/2000/svg"/>',
  'static/images/plot.png': 'a plot',
};

export function vault(count) {
  const styles = [obsidian, jekyll, hugo, basicMemory];
  return Object.fromEntries(Array.from({ length: count }, (_, n) => styles[n % 4](n)));
}
