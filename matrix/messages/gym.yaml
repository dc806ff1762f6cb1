# gym 0.26 changed what step() and reset() return, and how an environment is seeded and drawn.
messages:
  - id: gymnasium-4-values
    match: ["{env|envs}.step(...too many values to unpack (expected 4)", "{:path}Env object has no attribute seed"]
    needs: [gymnasium]
    role: symptom
    cause: dependency-mismatch
    topic: gym
    text: The code is written for gym before 0.26, and its environment is gymnasium's, which is like gym 0.26.
    fix: Unpack "obs, reward, terminated, truncated, info" from step() and "obs, info" from reset(), and seed with reset(seed=).
    source: "gym 0.25.2 and 0.26.2, run; https://github.com/Shmuma/ptan/pull/51"
  - id: gym-4-values
    match:
      - "{env|envs}.step(...too many values to unpack (expected 4)"
      - "terminated, truncated, info = self.env.step(...not enough values to unpack (expected 5, got 4)"
      - "obs, info = self.env.reset(...too many values to unpack (expected 2)"
      - "{:path}Env object has no attribute seed"
      - "dict object has no attribute env_specs"
    role: symptom
    cause: dependency-mismatch
    topic: gym
    must: ["gym<0.26"]
    text: The code or its environment is written for gym before 0.26, where step() returns four values, reset() one, and seed() exists.
    fix: Port it to five values and reset(seed=). That is the only way if it imports gymnasium.
    source: &run "gym 0.25.2 and 0.26.2, run; https://github.com/openai/gym/issues/3165"
  - id: gym-old-calls
    match:
      - "Generator object has no attribute {randint|rand|randn}"
      - "render() got an unexpected keyword argument mode"
    needs: [gym, gym-code]
    role: symptom
    cause: dependency-mismatch
    topic: gym
    must: ["gym<0.26"]
    text: The code calls its environment in a way that gym 0.26 does not allow.
    fix: Use the gym that the code names.
    source: *run
  - id: gym-code
    match: ["np_random.", "env.render("]
    role: fact
  - id: gym-5-values
    match: ["= {env|envs}.step(...not enough values to unpack (expected 5, got 4)", "= env.reset(...too many values to unpack (expected 2)"]
    role: symptom
    cause: dependency-mismatch
    topic: gym
    must: ["gym>=0.26"]
    text: The code expects five values of step() and two of reset(), as gym returns from 0.26.
    fix: If gym is that new, the environment is written for an older one.
    source: "gym 0.25.2 and 0.26.2, run; https://github.com/ZhiqingXiao/rl-book/issues/14"
