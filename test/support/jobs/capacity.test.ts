import { availableParallelism } from 'node:os';
import { expect, test } from 'vitest';
import { threadsAfforded } from '../../../src/support/jobs/capacity.js';
import { jobCount } from '../../../src/support/jobs/job.js';

const MB = 2 ** 20;
const V2 = '0::/pod/box\n';
const V1 = '5:memory:/docker/1f\n3:cpu,cpuacct:/docker/1f\n2:cpuset:/\n0::/\n';
const quotaAt = (folder, quota) => ({ [`${folder}/cpu.cfs_quota_us`]: quota, [`${folder}/cpu.cfs_period_us`]: 100000 });

test.each([
  ['no control groups', '', {}, 64],
  ['version 2 with no limits', V2, { 'pod/box/cpu.max': 'max 100000', 'pod/box/memory.max': 'max' }, 64],
  ['a quota of two cores', V2, { 'pod/box/cpu.max': '200000 100000' }, 2],
  ['a quota of two and a half', V2, { 'pod/box/cpu.max': '125000 50000' }, 3],
  ['a tenth of a core', V2, { 'pod/box/cpu.max': '10000 100000' }, 1],
  ['a quota above the cores', V2, { 'pod/box/cpu.max': '9900000 100000' }, 64],
  ['a tighter group above', V2, { 'pod/box/cpu.max': '800000 100000', 'pod/cpu.max': '400000 100000' }, 4],
  ['a namespace of its own', '0::/\n', { 'cpu.max': '300000 100000' }, 3],
  ['1 GiB', V2, { 'pod/memory.max': 1024 * MB }, 7],
  ['too little memory for any thread', V2, { 'pod/box/memory.max': 100 * MB }, 1],
  ['version 1 with no limits', V1, { ...quotaAt('cpu', -1), 'memory/memory.limit_in_bytes': 2n ** 63n - 4096n }, 64],
  ['a quota in version 1', V1, quotaAt('cpu/docker/1f', 200000), 2],
  ['its own group mounted at the root', V1, quotaAt('cpu', 400000), 4],
  ['512 MiB in version 1', V1, { ...quotaAt('cpu', 800000), 'memory/memory.limit_in_bytes': 512 * MB }, 3],
])('64 cores and %s', (_, groups, files, threads) => {
  const read = (path) =>
    path === '/proc/self/cgroup' ? groups : `${files[path.replace('/sys/fs/cgroup/', '')] ?? ''}\n`;
  expect(threadsAfforded({ cores: 64, bytes: 256 * 1024 * MB, read })).toBe(threads);
});

test("a small machine's own memory counts too", () => {
  expect(threadsAfforded({ cores: 4, bytes: 450 * MB, read: () => '' })).toBe(2);
});

test('that is the default, and a number given overrides it', () => {
  expect(jobCount({})).toBe(threadsAfforded());
  expect(jobCount({})).toBeLessThanOrEqual(availableParallelism());
  expect(jobCount({ jobs: 200 })).toBe(200);
});
