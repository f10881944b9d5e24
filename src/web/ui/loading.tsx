export const Problem = ({ children }: { children?: string }) =>
  children === undefined ? null : (
    <p className="problem" role="alert">
      {children}
    </p>
  );

export const Loading = ({ error }: { error?: string }) =>
  error === undefined ? (
    <p className="empty loading" role="status">
      Loading…
    </p>
  ) : (
    <Problem>{error}</Problem>
  );
