import { type KnownRunner, locateSpace, noteRunners, type OutputOf, ToolError } from '@scratchwork/contracts';
import type { CallOptions, ServiceClient } from './client.ts';
import { digestOf, type Routed } from './replica-set.ts';

// A space is assigned to a runner by hashing over the list of runners. After the list changes, that may pick a runner
// that has never seen the space and would show it as empty. So a runner starts a new space only once the others are
// known not to have it. Each runner also records which others keep files, so that leaving one out of the list is
// noticed.

type Answer = OutputOf<typeof locateSpace> & { address: string };

const REMEDY =
  'Nothing is lost. The operator must put back the old SCRATCHWORK_KERNEL_RUNNER_ADDRESS. To change it, run `scratchwork backup` with the old list, and `scratchwork restore` into a new install with the new one.';

function checkNoneMissing(answers: readonly Answer[]): void {
  const listed = new Set(answers.map(({ id }) => id));
  const missing = answers.flatMap(({ known }) => known).find(({ id }) => !listed.has(id));
  if (!missing) return;
  throw new ToolError(
    'CONFIG_ERROR',
    `The list of kernel-runners has changed: it lacks the one that kept files at ${missing.address}, or that one has lost its disk. ${REMEDY}`,
    {
      hint: "If those files are gone for good, delete notebooks/RUNNERS in every runner's storage directory.",
    },
  );
}

/** Keeps a call from reaching a kernel-runner that lacks the files of the call's space. */
export class RunnerList {
  readonly #client: ServiceClient;
  readonly #caller: () => CallOptions;
  /** By digest. A check that is under way is shared, which keeps calls in order. */
  readonly #checks = new Map<string, Promise<unknown>>();

  constructor(client: ServiceClient, caller: () => CallOptions) {
    this.#client = client;
    this.#caller = caller;
  }

  /** Rejects if the space's files are, or may be, on another runner than the one that the call goes to. */
  check(call: Routed): Promise<unknown> {
    const digest = digestOf(call);
    const known = this.#checks.get(digest);
    if (known) return known;
    const checking = this.#check(digest);
    const forget = (): boolean => this.#checks.delete(digest);
    checking.then((isSettled) => isSettled || forget(), forget);
    this.#checks.set(digest, checking);
    return checking;
  }

  /** Rejects if a runner that keeps files is not in the list. */
  async checkComplete(): Promise<void> {
    checkNoneMissing(await this.#askEach(await this.#client.addresses('kernel-runner')));
  }

  /** Resolves to whether the space is on its runner already, so that it need not be asked for again. */
  async #check(digest: string): Promise<boolean> {
    const [first = '', ...rest] = await this.#client.addressesByDigest('kernel-runner', digest);
    const [home] = (await this.#askEach([first], digest)) as [Answer];
    const asking = this.#askEach(rest, digest);
    if (home.space !== 'absent') {
      // A runner that is down must not hold up the spaces of the others.
      asking.then((others) => this.#introduce(home, others)).catch(() => {});
      return true;
    }
    const others = await asking;
    const holder = others.find(({ space }) => space === 'files');
    if (holder)
      throw new ToolError(
        'CONFIG_ERROR',
        `This space's files are on the kernel-runner at ${holder.address}, but the list of runners now leads to another. ${REMEDY}`,
      );
    checkNoneMissing([home, ...others]);
    await this.#introduce(home, others);
    return false;
  }

  /** Tells every runner which runners keep files, including `home`, which is about to. */
  async #introduce(home: Answer, others: readonly Answer[]): Promise<void> {
    if (others.length === 0) return;
    const all = [home, ...others];
    const runners: KnownRunner[] = all
      .filter((runner) => runner.hasFiles || (runner === home && !runner.usesHub))
      .map(({ id, address }) => ({ id, address }));
    const uninformed = all.filter(({ known }) =>
      runners.some(({ id }) => !known.some((one) => one.id === id)),
    );
    await Promise.all(
      uninformed.map(({ address }) =>
        this.#client.call(noteRunners, { runners }, { ...this.#caller(), address }),
      ),
    );
  }

  #askEach(addresses: readonly string[], digest?: string): Promise<Answer[]> {
    return Promise.all(
      addresses.map(async (address) => ({
        ...(await this.#client.call(locateSpace, { digest }, { ...this.#caller(), address })),
        address,
      })),
    );
  }
}
